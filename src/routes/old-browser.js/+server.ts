import { listLanguageTags, readMessages } from '$lib/server/messages.js';
import type { RequestHandler } from './$types';

export const prerender = true;

const TEXTS = Object.fromEntries(
  listLanguageTags().map((tag) => {
    const { oldBrowser, tryAnyway } = readMessages(tag).fallback;
    return [tag, { oldBrowser, tryAnyway }];
  }),
);

/** The button is there because much still works in a browser that is only a little too old. */
const NOTICE = `
<div style="position: fixed; top: 0; right: 0; bottom: 0; left: 0; z-index: 99; overflow: auto;
  padding: 22vh 1em 1em; background: #fff6e5; color: #2b2150; text-align: center;
  font: 20px/1.35 system-ui, sans-serif">
  <p role="alert" style="max-width: 24em; margin: 0 auto"></p>
  <p dir="ltr" style="margin: 1em 0 1.5em; font-size: 16px">
    Safari&nbsp;16.4+, Chrome&nbsp;111+, Edge&nbsp;111+, Firefox&nbsp;121+
  </p>
  <button style="padding: 0.7em 1.4em; border: 0; border-radius: 14px; background: #6741e8;
    color: #fff; font: inherit"></button>
</div>`;

/** The script is ES5. It uses the language that lib/app/early.ts has set, if that could run. */
const SCRIPT = `(function showNotice() {
  if (!document.body) return addEventListener('DOMContentLoaded', showNotice);
  var texts = ${JSON.stringify(TEXTS)}[document.documentElement.lang];
  var notice = document.body.appendChild(document.createElement('div'));
  notice.innerHTML = ${JSON.stringify(NOTICE)};
  notice.querySelector('p').textContent = texts.oldBrowser;
  var button = notice.querySelector('button');
  button.textContent = texts.tryAnyway;
  button.onclick = function () { document.body.removeChild(notice); };
  button.focus();
})();`;

// Only a browser that fails the check in scripts/inlineScripts.js requests this file. The page's
// own encoding, UTF-8, applies where the host names none.
export const GET: RequestHandler = () =>
  new Response(SCRIPT, { headers: { 'content-type': 'text/javascript; charset=utf-8' } });
