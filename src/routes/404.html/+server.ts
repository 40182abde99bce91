// SvelteKit's own fallback page cannot be used: it loads its files from the domain's root, and the
// site may be in a sub-folder.
import { createHash } from 'node:crypto';
import { listLanguageTags, readMessages } from '$lib/server/messages.js';
import type { RequestHandler } from './$types';
import template from './page.html?raw';

export const prerender = true;

const escapeHtml = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** The page holds a section for every language, and CSS shows the one that matches <html lang>. */
function renderSection(tag: string): string {
  const { notFound, nothingHere, play } = readMessages(tag).fallback;
  return `<style>html[lang="${tag}"] section[lang="${tag}"] { display: contents }</style>
    <section lang="${tag}">
      <h1>${escapeHtml(notFound)}</h1>
      <p>${escapeHtml(nothingHere)}</p>
      <a href="/">${escapeHtml(play)}</a>
    </section>`;
}

export const GET: RequestHandler = () => {
  const html = template
    .replace('%early.script%', () => `<script>${INLINE_SCRIPTS.early}</script>`)
    .replace('%sections%', () => listLanguageTags().map(renderSection).join(''));
  const hashes = [...html.matchAll(/<script[^>]*>(.*?)<\/script>/gs)].map(
    ([, code]) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`,
  );
  return new Response(html.replace('%script.hashes%', hashes.join(' ')));
};
