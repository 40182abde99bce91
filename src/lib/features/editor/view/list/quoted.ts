import { clipped } from '$lib/decks/model';

/** The start of a line, for a message that names it. */
export function quoted(text: string, length: number = 40): string {
  const start = clipped(text, length);
  return start === text ? text : `${start}…`;
}
