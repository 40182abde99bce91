import { createTextFace, type Deck, type Face } from '$lib/decks/deck';
import { groupPairsByKey } from '$lib/decks/equalAnswers';
import type { Card } from '$lib/game/deal';

/** A deck as it is embedded in an exported page. No face occurs twice, because photos are large. */
export interface PageDeck extends Omit<Deck, 'pairs' | 'candidates'> {
  /** The language of each side. It applies to the faces that are stored as strings. */
  languages: string[];
  /** A pair of two identical faces is stored as one face. */
  pairs: (Face | string)[][];
  /** Groups of pairs that must not be dealt together. */
  clashes: number[][];
  /** For each pair that shares an answer: its index, and the card that it has a copy of. */
  copies: [pair: number, copyOf: Card][];
  /** Marks an own deck, which may be played whole. Its `pairs` are emptied to save space. */
  own?: Deck['own'];
}

export function toPageDeck({ pairs, candidates, own, ...rest }: Deck): PageDeck {
  const languages = [0, 1].map(
    (side) => pairs.find((pair) => pair[side].language)?.[side].language ?? '',
  );
  const compactFace = (face: Face, side: number): Face | string => {
    const { kind, name, sound, language = '' } = face;
    return kind === 'text' && !sound && language === languages[side] ? name : face;
  };
  const pairsByKey = groupPairsByKey(candidates.map(({ keys }) => keys));
  return {
    ...rest,
    languages,
    pairs: pairs.map((pair) => [...new Set(pair)].map(compactFace)),
    clashes: [...pairsByKey.values()].filter((clash) => clash.length > 1),
    copies: candidates.flatMap(({ pair, copyOf }) =>
      copyOf === undefined ? [] : [[pair, copyOf]],
    ),
    own: own && { ...own, pairs: [] },
  };
}

export function fromPageDeck({ languages, pairs, clashes, copies, ...rest }: PageDeck): Deck {
  const expandFace = (face: Face | string, side: number): Face =>
    typeof face === 'string' ? createTextFace(face, languages[side] || undefined) : face;
  const copyOf = new Map(copies);
  const candidates = pairs.map((_, pair) => ({
    pair,
    keys: [] as string[],
    copyOf: copyOf.get(pair),
  }));
  clashes.forEach((clash, key) => clash.forEach((pair) => candidates[pair].keys.push(String(key))));
  return {
    ...rest,
    pairs: pairs
      .map((pair) => pair.map(expandFace))
      .map(([first, second = first]) => [first, second]),
    candidates,
  };
}
