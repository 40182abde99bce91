/** Runs inside the page: wins the game under `root` by memory, and resolves once it is over. */
export async function winInPage(root) {
  const card = (position) => root.querySelector(`[data-card="${position}"]`);
  const until = async (...phases) => {
    while (!phases.includes(root.querySelector('[data-board]')?.dataset.phase)) {
      await new Promise((resolve) => setTimeout(resolve, 4));
    }
  };
  const seen = new Map();
  const down = () =>
    [...root.querySelectorAll('[data-state="down"]')].map(({ dataset }) => dataset.card);
  const twinOf = (one) =>
    down().find((other) => other !== one && seen.has(one) && seen.get(other) === seen.get(one));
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
