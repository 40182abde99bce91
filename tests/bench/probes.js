// These run inside the page.

/** Turns the first card as soon as it can be turned, and notes when its picture is painted. */
export function probeFirstFlip() {
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  window.firstFlip = new Promise((resolve) => {
    new MutationObserver(async (_, observer) => {
      const card = document.querySelector('[data-phase="ready"] [data-card="0"]');
      if (!card) return;
      observer.disconnect();
      card.click();
      while (card.dataset.state !== 'up') await new Promise((next) => setTimeout(next));
      await painted();
      resolve(performance.now());
    }).observe(document, { subtree: true, childList: true, attributeFilter: ['data-phase'] });
  });
}

/** From each press's click event to the end of the next frame. */
export function probeTaps() {
  window.taps = [];
  addEventListener(
    'click',
    ({ timeStamp }) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => window.taps.push(performance.now() - timeStamp);
        port2.postMessage(null);
      }),
    true,
  );
}

/** Counts shifts after input too, which the usual metric forgives. */
export function probeShifts() {
  window.shift = 0;
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) window.shift += value;
  }).observe({ type: 'layout-shift', buffered: true });
}
