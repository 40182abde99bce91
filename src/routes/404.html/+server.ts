import { createHash } from 'node:crypto';
import { fallbackScript, fallbackTexts } from '$lib/app/fallback/script';
import type { RequestHandler } from './$types';
import page from './page.html?raw';
import show from './show.js?raw';

export const prerender = true;

// SvelteKit's own fallback page would look for its files at the domain's root.
export const GET: RequestHandler = () => {
  const texts = fallbackTexts(['notFound', 'nothingHere', 'play']);
  const script = fallbackScript(show, texts);
  const hash = createHash('sha256').update(script).digest('base64');
  const parts: Record<string, string> = {
    ...texts.en,
    script: `<script>${script}</script>`,
    policy: `default-src 'self'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'`,
  };
  return new Response(page.replace(/%(\w+)%/g, (_, name) => parts[name]));
};
