import { runInNewContext } from 'node:vm';
import { decodeHTML } from 'entities';
import { expect, test, vi } from 'vitest';
import { GET as getNotFoundPage } from '../../../src/routes/404.html/+server';
import { GET as getOldBrowserScript } from '../../../src/routes/old-browser.js/+server';

const TEXT = vi.hoisted(() => `</script><b>&amp; "' \\ $& %sections% لعبة 🦊`);

vi.mock('$lib/server/messages.js', () => ({
  listLanguageTags: () => ['ar'],
  readMessages: () => ({
    fallback: { notFound: TEXT, nothingHere: TEXT, play: TEXT, oldBrowser: TEXT, tryAnyway: TEXT },
  }),
}));

test('markup in a translation stays text on the 404 page', async () => {
  const html = await getNotFoundPage().text();
  const texts = [...html.matchAll(/<(h1|p|a)\b[^>]*>([^<]*)<\/\1>/g)];
  expect(texts.map(([, , text]) => decodeHTML(text))).toEqual([TEXT, TEXT, TEXT]);
});

test('markup in a translation stays text in the notice for old browsers', async () => {
  const children = { p: {}, button: { focus: () => {} } };
  const notice = { querySelector: (tag) => children[tag] };
  runInNewContext(await getOldBrowserScript().text(), {
    document: {
      documentElement: { lang: 'ar' },
      body: { appendChild: (child) => child },
      createElement: () => notice,
    },
  });
  expect([children.p.textContent, children.button.textContent]).toEqual([TEXT, TEXT]);
  expect(notice.innerHTML).not.toContain('<b>');
});
