// Decides which of a deck's pairs each pair of a corrected list continues, so that a picture or
// sound stays with its pair. A pair that could continue several continues none.
import { groupPairsByKey } from '$lib/decks/equalAnswers';
import { getSideText, normalizeSpacing } from '$lib/decks/ownDeck';
import type { Pair, Side } from '$lib/decks/schema';
import type { ParsedList } from './import/read';
import { createKeyedQueue, getUnorderedKey, listWords } from './rows';
import { fromSideParts, isSamePair, isTextSide, setSideText, toSideParts } from './sides';

export interface ReplacementPlan {
  /** The pairs of the list, with the pictures and sounds that they keep. */
  pairs: Pair[];
  changes: { before: Pair; after: Pair }[];
  removed: Pair[];
  /** The number of pictures and sounds that no pair keeps. */
  lostCount: number;
  /** True if most matched pairs have their sides in the other order. */
  isSwapped: boolean;
}

/** For each new pair, the index of the old pair that it continues. */
type Matches = (number | undefined)[];

/** Matches pairs with the same words: first in the same order, and then in either order. */
function matchBothSides(oldPairs: readonly Pair[], newPairs: readonly Pair[]): Matches {
  const matches: Matches = newPairs.map(() => undefined);
  for (const getKey of [(pair: Pair): string => listWords(pair).join('\n'), getUnorderedKey]) {
    const matched = new Set(matches);
    const unmatched = [...oldPairs.keys()].filter((index) => !matched.has(index));
    const takeOld = createKeyedQueue(unmatched, (index) => getKey(oldPairs[index]));
    newPairs.forEach((pair, index) => (matches[index] ??= takeOld(getKey(pair))));
  }
  return matches;
}

/** Maps each word that only one pair has to that pair's index. */
function indexUniqueWords(pairs: readonly Pair[]): Map<string, number> {
  const keys = pairs.map(listWords).map((words) =>
    // A one-word pair also matches another one-word pair that differs from it in case.
    words.length === 1 ? [words[0], `\n${words[0].toLowerCase()}`] : words,
  );
  const unique = [...groupPairsByKey(keys)].filter(([, indexes]) => indexes.length === 1);
  return new Map(unique.map(([key, [index]]) => [key, index]));
}

/** Adds the matches of pairs that share a word which no other old or new pair has. */
function matchPairs(oldPairs: readonly Pair[], newPairs: readonly Pair[]): Matches {
  const matches = matchBothSides(oldPairs, newPairs);
  const oldIndexes = indexUniqueWords(oldPairs);
  const links = [...indexUniqueWords(newPairs)]
    .map(([word, index]) => ({ index, oldIndex: oldIndexes.get(word) }))
    .filter(({ oldIndex }) => oldIndex !== undefined && !matches.includes(oldIndex))
    .filter(({ index }) => matches[index] === undefined);
  for (const { index, oldIndex } of links) {
    const hasRival = links.some(
      (other) => (other.index === index) !== (other.oldIndex === oldIndex),
    );
    if (!hasRival) matches[index] = oldIndex;
  }
  return matches;
}

const hasSameWord = (a: Side = '', b: Side = ''): boolean =>
  normalizeSpacing(getSideText(a)) === normalizeSpacing(getSideText(b));

/** Returns whether a word of a two-word pair has moved to the other side. */
const isReversed = (old: Pair, texts: Pair): boolean =>
  listWords(old).length === 2 && (hasSameWord(old[0], texts[1]) || hasSameWord(old[1], texts[0]));

/** Returns the old pair with the new texts, as if the user had typed them into its sides. */
function applyTexts(old: Pair, texts: Pair): Pair {
  const hasOneWord = listWords(old).length === 1;
  if (hasOneWord && listWords(texts).length === 1) {
    // A photo without a name stays without one.
    return old.map((side) => setSideText(side, getSideText(side) && getSideText(texts[0]))) as Pair;
  }
  // "Bus - Bus" has one word, but its two sides are in two languages and keep their own sounds.
  if (!hasOneWord || (old.length === 2 && old.every(isTextSide))) {
    const sides = isReversed(old, texts) ? old.toReversed() : old;
    return texts.map((text, index) => setSideText(sides[index], getSideText(text))) as Pair;
  }
  // The word has got a translation. Its picture and sound go onto one side, to make room for it.
  const media = { ...toSideParts(old.at(-1)), ...toSideParts(old[0]) };
  const [word] = listWords(old);
  return texts.map((text) =>
    hasSameWord(word, text) ? fromSideParts({ ...media, name: getSideText(text) }) : text,
  ) as Pair;
}

function countPicturesAndSounds(pairs: readonly Pair[]): number {
  const sides = pairs.flat().map((side) => toSideParts(side));
  return sides.flatMap(({ picture, icon, sound }) => [picture, icon, sound]).filter(Boolean).length;
}

export function planReplacement(oldPairs: readonly Pair[], list: ParsedList): ReplacementPlan {
  const newPairs = list.entries.map(({ pair }) => pair);
  const matches = matchPairs(oldPairs, newPairs);
  const pairs = newPairs.map((texts, index) =>
    matches[index] === undefined ? texts : applyTexts(oldPairs[matches[index]], texts),
  );
  const kept = matches.flatMap((oldIndex, index) =>
    oldIndex === undefined ? [] : [{ before: oldPairs[oldIndex], after: pairs[index] }],
  );
  const reversed = kept.filter(({ before, after }) => isReversed(before, after));
  return {
    pairs,
    changes: kept.filter(({ before, after }) => !isSamePair(before, after)),
    removed: oldPairs.filter((_, index) => !matches.includes(index)),
    lostCount: countPicturesAndSounds(oldPairs) - countPicturesAndSounds(pairs),
    isSwapped: reversed.length > kept.length / 2,
  };
}
