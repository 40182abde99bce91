// These run inside the page.

/**
 * Turns the first card as soon as it can be turned. Notes when its picture is painted, and when
 * the game is `live`: the flip is its own, and it takes the next.
 */
export function probeFirstFlip() {
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const find = (selector) => document.querySelector(selector);
  const once = (selector) =>
    new Promise((resolve) => {
      const look = () => find(selector) && (observer.disconnect(), resolve(find(selector)));
      const observer = new MutationObserver(look);
      observer.observe(document, { subtree: true, childList: true, attributes: true });
      look();
    });
  const paintOf = async (selector) => (await once(selector), await painted(), performance.now());
  window.firstFlip = (async () => {
    const card = await once(':is([data-early], [data-phase="ready"]) [data-card="0"]:enabled');
    // Nobody taps a card before seeing it.
    if (!find('[data-phase]')) await painted();
    card.click();
    const up = '[data-card="0"][data-state="up"]';
    const [picture, live] = await Promise.all([
      paintOf(`${up}, [data-tapped]:not([data-tapped=""])`),
      paintOf(up),
    ]);
    return { picture, live };
  })();
}

/** From each tap to the end of the next frame. */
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
