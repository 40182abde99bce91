import { button, expect, expectPhase, PAGES, saveDeck, test, visit, win } from '../support/site';

/** What someone with large text would find cut off, broken within a word, or out of the window. */
function unreadable() {
  const { clientWidth, scrollWidth } = document.documentElement;
  const faults = scrollWidth > clientWidth ? ['the page scrolls sideways'] : [];
  const texts = document.createTreeWalker(
    document.querySelector('dialog[open]') ?? document.body,
    NodeFilter.SHOW_TEXT,
  );
  const range = document.createRange();
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const holder = text.parentElement;
    // Code may break anywhere, and drawings scale by themselves.
    if (
      !holder.checkVisibility() ||
      holder.closest('code, pre, [data-context], svg, textarea, .visually-hidden')
    )
      continue;
    const control = holder.closest('button, a, label, summary, h1, h2')?.getBoundingClientRect();
    const mayCut = getComputedStyle(holder).textOverflow === 'ellipsis';
    for (const { 0: word, index } of text.data.matchAll(/\p{L}+/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const { left, right } = range.getBoundingClientRect();
      if (range.getClientRects().length > 1) faults.push(`broken: ${word}`);
      if (control && !mayCut && (left < control.left - 1 || right > control.right + 1))
        faults.push(`spills: ${word}`);
    }
  }
  return faults;
}

for (const [name, viewport, fontSize] of [
  ['200% text', { width: 360, height: 640 }, 32],
  ['400% zoom', { width: 320, height: 256 }, 16],
]) {
  test(`every page can be read at ${name}`, async ({ page, context }) => {
    const browser = await context.newCDPSession(page);
    await browser.send('Page.setFontSizes', { fontSizes: { standard: fontSize } });
    await page.setViewportSize(viewport);
    async function expectReadable(where) {
      await page.locator('html[data-font]').waitFor({ state: 'attached' });
      await page.evaluate(() => document.fonts.load('1em Fredoka'));
      expect.soft(await page.evaluate(unreadable), where).toEqual([]);
    }

    await saveDeck(page, 'Pets', 'dog - Hund\ncat - Katze');
    await expectReadable('a saved deck');
    await button(page, 'Share').click();
    await page.getByLabel('Link to this deck').waitFor();
    await expectReadable('Share');
    await visit(page, '?size=2x2&deck=animals');
    await expectPhase(page, 'ready');
    await win(page);
    await button(page, 'Play Again').waitFor();
    await expectReadable('the result');
    for (const path of PAGES) {
      await visit(page, path);
      await expectReadable(`/${path}`);
    }
  });
}
