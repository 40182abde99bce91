import { fallbackScript, fallbackTexts } from '$lib/app/fallback/script';
import type { RequestHandler } from './$types';
import show from './show.js?raw';

export const prerender = true;

// Only a browser that fails the check in scripts/inlineScripts.js asks for this.
export const GET: RequestHandler = () =>
  new Response(fallbackScript(show, fallbackTexts(['oldBrowser', 'tryAnyway'])), {
    headers: { 'content-type': 'text/javascript' },
  });
