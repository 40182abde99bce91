// A draft of version 2 kept a library picture, out of sight, after its word had become another.
import type { Pair } from '$lib/decks/schema';
import { partsOf, sideFrom } from './sides';

const SHORTEST_STEM = 3;
const LONGEST_ENDING = 2;
const LETTERS_PER_SLIP = 4;

function sharedStart(a: string[], b: string[]): number {
  const at = a.findIndex((letter, index) => letter !== b[index]);
  return at < 0 ? a.length : at;
}

/** Also in another case, with an article or ending, or respelt. */
function isSameWord(old: string, word: string): boolean {
  const [short, long] = [old, word]
    .map((each) => [...each.toLowerCase()])
    .sort((a, b) => a.length - b.length);
  if (` ${long.join('')} `.includes(` ${short.join('')} `)) return true;
  const start = sharedStart(short, long);
  const end = sharedStart(short.slice(start).reverse(), long.slice(start).reverse());
  const changed = long.length - start - end;
  if (start === short.length) return start >= SHORTEST_STEM && changed <= LONGEST_ENDING;
  return start > 0 && changed * LETTERS_PER_SLIP <= long.length;
}

/** The pair as it was shown. `firstWords` are those of its line when it got its pictures. */
export function shownPair(pair: Pair, words: string[], firstWords: string[] = words): Pair {
  const sides = pair.map((side, at) => {
    const { icon, sound } = partsOf(side);
    const source = Math.min(at, words.length - 1);
    if (!icon || isSameWord(firstWords[source] ?? '', words[source] ?? '')) return side;
    return sideFrom({ name: words[source] ?? '', sound, isWritten: true });
  }) as Pair;
  if (words.length > 1 || sides.every((side, at) => side === pair[at])) return sides;
  // A single word whose picture has gone is a single word again.
  const rich = sides.filter((side) => side !== words[0]);
  if (rich.length === sides.length) return sides;
  return rich.every((side) => partsOf(side).isWritten) ? [rich[0] ?? words[0]] : sides;
}
