import { textFace, type Deck, type Face } from '$lib/decks/deck';
import { holdersOf } from '$lib/decks/equalAnswers';
import type { Card } from '$lib/game/deal';

/** A deck as a web page holds it: nothing twice, for a photo may be large. */
export interface PageDeck extends Omit<Deck, 'pairs' | 'candidates'> {
  /** The usual language of each side, which a face that is a plain text has. */
  languages: string[];
  /** A face alone pairs with itself. */
  pairs: (Face | string)[][];
  /** Each lists pairs that are never dealt together. */
  clashes: number[][];
  /** Each pair that shares an answer, and the card of which it holds a copy. */
  copies: [pair: number, copyOf: Card][];
  /** Tells the game that the deck may be played whole. Its pairs are left out. */
  own?: Deck['own'];
}

export function toPageDeck({ pairs, candidates, own, ...rest }: Deck): PageDeck {
  const languages = [0, 1].map(
    (side) => pairs.find((pair) => pair[side].language)?.[side].language ?? '',
  );
  const shortened = (face: Face, side: number): Face | string => {
    const { kind, name, sound, language = '' } = face;
    return kind === 'text' && !sound && language === languages[side] ? name : face;
  };
  const holders = holdersOf(candidates.map(({ keys }) => keys));
  return {
    ...rest,
    languages,
    pairs: pairs.map((pair) => [...new Set(pair)].map(shortened)),
    clashes: [...holders.values()].filter((clash) => clash.length > 1),
    copies: candidates.flatMap(({ pair, copyOf }) =>
      copyOf === undefined ? [] : [[pair, copyOf]],
    ),
    own: own && { ...own, pairs: [] },
  };
}

export function fromPageDeck({ languages, pairs, clashes, copies, ...rest }: PageDeck): Deck {
  const faceOf = (face: Face | string, side: number): Face =>
    typeof face === 'string' ? textFace(face, languages[side] || undefined) : face;
  const copyOf = new Map(copies);
  const candidates = pairs.map((_, pair) => ({
    pair,
    keys: [] as string[],
    copyOf: copyOf.get(pair),
  }));
  clashes.forEach((clash, key) => clash.forEach((pair) => candidates[pair].keys.push(String(key))));
  return {
    ...rest,
    pairs: pairs.map((pair) => pair.map(faceOf)).map(([first, second = first]) => [first, second]),
    candidates,
  };
}
