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
      const picture = card.querySelector('img');
      if (picture && !picture.complete) await picture.decode();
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

/** Wins the game under `root` by memory, and resolves once it is over. */
export async function winInPage(root) {
  const card = (position) => root.querySelector(`[data-card="${position}"]`);
  const until = async (...phases) => {
    while (!phases.includes(root.querySelector('[data-board]')?.dataset.phase)) {
      await new Promise((resolve) => setTimeout(resolve, 4));
    }
  };
  const seen = new Map();
  const down = () => [...root.querySelectorAll('[data-state="down"]')].map(({ dataset }) => dataset.card);
  const twinOf = (one) => down().find((other) => other !== one && seen.has(one) && seen.get(other) === seen.get(one));
  const turn = async (position) => {
    card(position).click();
    await new Promise((resolve) => setTimeout(resolve));
    seen.set(position, card(position).dataset.pair);
    return position;
  };
  const unseen = () => down().find((position) => !seen.has(position));
  await until('ready', 'idle');
  while (down().length) {
    const first = await turn(down().find(twinOf) ?? unseen());
    await turn(twinOf(first) ?? unseen());
    await until('idle', 'gameOver');
  }
}
