import { createHash } from 'node:crypto';
import type { RequestHandler } from './$types';
import page from './page.html?raw';

export const prerender = true;

// SvelteKit's own fallback page would look for its files at the domain's root.
export const GET: RequestHandler = () => {
  const script = /<script>(.*)<\/script>/s.exec(page)![1].replaceAll('\r\n', '\n');
  const hash = createHash('sha256').update(script).digest('base64');
  const policy = `default-src 'self'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'`;
  return new Response(page.replace('%policy%', policy));
};
