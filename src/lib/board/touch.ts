// A browser sends no click while a second finger is on the screen, or after a finger has slid a
// little. Small children do both, so the board recognises taps itself. It uses touch events,
// because the browser cancels pointer events as soon as it suspects a scroll.

/** How far a finger may slide during a tap, in px. */
const MAX_SLIDE = 40;
/** How far the page may scroll during a tap, in px. A short slide scrolls it a little. */
const MAX_SCROLL = 16;
/** By what fraction the zoom may change during a tap. */
const MAX_ZOOM = 0.1;
/** A finger counts as resting if it was down for this many ms when another finger tapped. */
const RESTING_MS = 500;

/** Where a finger and the page were at one moment. */
interface Sample {
  x: number;
  y: number;
  pageX: number;
  pageY: number;
  zoom: number;
  time: number;
}

function takeSample({ screenX, screenY }: Touch, time: number): Sample {
  const { pageLeft, pageTop, scale } = visualViewport!;
  return { x: screenX, y: screenY, pageX: pageLeft, pageY: pageTop, zoom: scale, time };
}

function isScrollOrZoom(start: Sample, now: Sample): boolean {
  return (
    Math.hypot(now.x - start.x, now.y - start.y) > MAX_SLIDE ||
    Math.hypot(now.pageX - start.pageX, now.pageY - start.pageY) > MAX_SCROLL ||
    Math.abs(now.zoom / start.zoom - 1) > MAX_ZOOM
  );
}

function isOver({ clientX, clientY }: Touch, card: Element): boolean {
  const { left, right, top, bottom } = card.getBoundingClientRect();
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}

/** Clicks each card of the board that a finger taps. Returns a function that stops this. */
export function clickTappedCards(board: HTMLElement): () => void {
  /** The start of each touch that may still become a tap, by the touch's identifier. */
  const starts = new Map<number, Sample>();

  function start({ changedTouches, timeStamp }: TouchEvent): void {
    for (const touch of changedTouches) starts.set(touch.identifier, takeSample(touch, timeStamp));
  }

  function move({ changedTouches, timeStamp }: TouchEvent): void {
    for (const touch of changedTouches) {
      const from = starts.get(touch.identifier);
      if (from && isScrollOrZoom(from, takeSample(touch, timeStamp)))
        starts.delete(touch.identifier);
    }
  }

  function end(event: TouchEvent): void {
    move(event);
    for (const touch of event.changedTouches) {
      const from = starts.get(touch.identifier);
      const card = (touch.target as Element).closest('[data-card]');
      starts.delete(touch.identifier);
      if (!from || !card || !isOver(touch, card)) continue;
      // A resting finger turns no card when it is lifted later.
      for (const [id, other] of starts) if (from.time - other.time > RESTING_MS) starts.delete(id);
      // This cancels the browser's own click, which would be a second tap.
      if (event.cancelable) event.preventDefault();
      const { clientX, clientY } = touch;
      card.dispatchEvent(
        new MouseEvent('click', { bubbles: true, composed: true, detail: 1, clientX, clientY }),
      );
    }
  }

  const listeners = new AbortController();
  const { signal } = listeners;
  board.addEventListener('touchstart', start, { signal, passive: true });
  board.addEventListener('touchmove', move, { signal, passive: true });
  board.addEventListener('touchend', end, { signal });
  return () => listeners.abort();
}
