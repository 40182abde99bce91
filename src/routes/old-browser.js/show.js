// ES5 and plain CSS, for browsers that can do nothing else.
import { pickLanguage } from '$lib/app/fallback/pickLanguage.js';

/**
 * @param {Node} parent
 * @param {string} tag
 * @param {string} text
 * @param {string} style
 */
function add(parent, tag, text, style) {
  var element = parent.appendChild(document.createElement(tag));
  element.textContent = text;
  element.style.cssText = style;
  return element;
}

/**
 * @param {import('$lib/app/fallback/script').FallbackTexts} all
 * @returns {void}
 */
export function show(all) {
  if (!document.body) return addEventListener('DOMContentLoaded', show.bind(null, all));
  var language = pickLanguage(Object.keys(all));
  var place = 'position:fixed;top:0;right:0;bottom:0;left:0;z-index:99;overflow:auto;';
  var paper = 'padding:22vh 1em 1em;background:#fff6e5;color:#2b2150;text-align:center;';
  var cover = add(document.body, 'div', '', place + paper + 'font:20px/1.35 system-ui,sans-serif');
  cover.lang = language;
  cover.dir = all[language].dir;
  var message = add(cover, 'p', all[language].oldBrowser, 'max-width:24em;margin:0 auto');
  message.setAttribute('role', 'alert');
  var oldest = 'Safari\u00a016.4+, Chrome\u00a0111+, Edge\u00a0111+, Firefox\u00a0121+';
  add(cover, 'p', oldest, 'margin:1em 0 1.5em;font-size:16px').dir = 'ltr';
  // Much may work in a browser that is only a little too old.
  var look = 'padding:.7em 1.4em;border:0;border-radius:14px;background:#6741e8;color:#fff;';
  var button = add(cover, 'button', all[language].tryAnyway, look + 'font:inherit');
  button.onclick = function () {
    document.body.removeChild(cover);
  };
  button.focus();
}
