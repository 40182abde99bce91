import { textFace, type Deck, type Face } from '../decks/deck';

/** A deck as a web page holds it: nothing twice, for a photo may be large. */
export interface PageDeck {
  id: string;
  /** The usual language of each side, which a face that is a plain text has. */
  languages: string[];
  /** A face alone pairs with itself. */
  pairs: (Face | string)[][];
  /** Each lists pairs that are never dealt together. */
  clashes: number[][];
  twoBacks?: boolean;
  /** Tells the game that the deck may be played whole. Its pairs are left out. */
  own?: Deck['own'];
}

export function toPageDeck({ id, pairs, candidates, twoBacks, own }: Deck): PageDeck {
  const languages = [0, 1].map(
    (side) => pairs.find((pair) => pair[side].language)?.[side].language ?? '',
  );
  const shortened = (face: Face, side: number): Face | string => {
    const { kind, name, sound, language = '' } = face;
    return kind === 'text' && !sound && language === languages[side] ? name : face;
  };
  const holders = new Map<string, number[]>();
  for (const { pair, keys } of candidates) {
    for (const key of keys) holders.set(key, [...(holders.get(key) ?? []), pair]);
  }
  return {
    id,
    languages,
    pairs: pairs.map((pair) => [...new Set(pair)].map(shortened)),
    clashes: [...holders.values()].filter((clash) => clash.length > 1),
    twoBacks,
    own: own && { ...own, pairs: [] },
  };
}

export function fromPageDeck({ languages, pairs, clashes, ...rest }: PageDeck): Deck {
  const faceOf = (face: Face | string, side: number): Face =>
    typeof face === 'string' ? textFace(face, languages[side] || undefined) : face;
  const candidates = pairs.map((_, pair) => ({ pair, keys: [] as string[] }));
  clashes.forEach((clash, key) => clash.forEach((pair) => candidates[pair].keys.push(String(key))));
  return {
    ...rest,
    pairs: pairs.map((pair) => pair.map(faceOf)).map(([first, second = first]) => [first, second]),
    candidates,
  };
}
