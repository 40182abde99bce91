import { truncate } from '$lib/decks/schema';

/** The start of a line, for a message that names it. */
export function quoted(text: string, length: number = 40): string {
  const start = truncate(text, length);
  return start === text ? text : `${start}…`;
}
