import { capacityOf, type Candidate } from '../game/deal';
import { hash } from '../game/random';
import type { DeckContent, OwnDeck, Pair, Side } from './model';
import { textFace, type Deck, type Face, type Reach } from './deck';

export function sidesOf(pair: Pair): [Side, Side] {
  return [pair[0], pair[1] ?? pair[0]];
}

/** Words and library pictures do; photos and sounds are too large. */
export function fitsLink({ pairs }: DeckContent): boolean {
  return pairs.flat().every((side) => typeof side === 'string' || !(side.picture || side.sound));
}

export function folded(text: string): string {
  return text.normalize().toLowerCase().replace(/\s+/g, ' ').trim();
}

/** The same for two sides that a player would take for the same. */
export function sideKey(side: Side): string {
  if (typeof side !== 'string')
    return (side.isWritten ? sideKey(side.name) : (side.picture ?? side.icon ?? side.sound))!;
  return folded(side);
}

function candidatesOf(pairs: readonly Pair[]): Candidate[] {
  return pairs.map((sides, pair) => ({ pair, keys: [...new Set(sides.map(sideKey))] }));
}

export function reachOfPairs(pairs: readonly Pair[]): Reach {
  return { capacity: capacityOf(candidatesOf(pairs)), isOwn: true };
}

/** For each pair, the index of another that shares a side with it, if any. */
export function clashesOf(pairs: readonly Pair[]): (number | undefined)[] {
  const candidates = candidatesOf(pairs);
  const holders = new Map<string, number[]>();
  for (const { pair, keys } of candidates) {
    for (const key of keys) holders.set(key, [...(holders.get(key) ?? []).slice(0, 1), pair]);
  }
  return candidates.map(({ pair, keys }) =>
    keys.flatMap((key) => holders.get(key) ?? []).find((other) => other !== pair),
  );
}

/** `unnamed` names a picture or sound that its maker left without a name. */
function faceOfSide(side: Side, language: string | undefined, unnamed: () => string): Face {
  if (typeof side === 'string') return textFace(side, language);
  const { name, picture, icon, sound, isWritten } = side;
  const voice = name ? { name, language, sound } : { name: unnamed(), sound };
  if (picture) return { ...voice, kind: 'photo', picture };
  if (icon) return { ...voice, kind: 'emoji', icon };
  if (sound && !isWritten) return { ...voice, kind: 'sound', sound };
  return { ...voice, kind: 'text' };
}

export function playableDeck(own: OwnDeck, unnamed: (number: number) => string): Deck {
  const faceOf = (side: Side, language: string, pair: number): Face =>
    faceOfSide(side, language || undefined, () => unnamed(pair + 1));
  const pairs = own.pairs.map(([front, back], pair): [Face, Face] => {
    const face = faceOf(front, own.languages[0], pair);
    return [face, back ? faceOf(back, own.languages[1], pair) : face];
  });
  return { id: own.id, own, pairs, twoBacks: own.twoBacks, candidates: candidatesOf(own.pairs) };
}

export function contentOf({ name, languages, pairs, twoBacks }: DeckContent): DeckContent {
  return { name, languages, pairs, ...(twoBacks && { twoBacks }) };
}

/** What version 1 lacks comes last, so that its decks keep their ids. */
function fingerprintOf({ name, languages, pairs, twoBacks }: DeckContent): string {
  const sides = pairs.map((pair) =>
    pair.map((side) =>
      typeof side === 'string'
        ? side
        : [side.picture, side.name, ...[side.icon, side.sound, side.isWritten].filter(Boolean)],
    ),
  );
  const text = JSON.stringify([name, languages, sides, ...(twoBacks ? [twoBacks] : [])]);
  return [1, 2].map((salt) => (hash(text, salt) >>> 0).toString(36)).join('');
}

export function isSameDeck(a: DeckContent, b: DeckContent): boolean {
  return a.name === b.name && fingerprintOf(a) === fingerprintOf(b);
}

/** Its id follows from its content, so a deck that arrives twice is kept once. */
export function receivedDeck(content: DeckContent): OwnDeck {
  return { id: `shared-${fingerprintOf(content)}`, revision: 0, ...contentOf(content) };
}

/** The decks to add. Where one differs from the deck here with its id, both are kept. */
export function newDecks(incoming: readonly OwnDeck[], present: readonly OwnDeck[]): OwnDeck[] {
  const byId = new Map(present.map((deck) => [deck.id, deck]));
  return incoming.flatMap((deck) => {
    const namesake = byId.get(deck.id);
    if (!namesake) return [deck];
    const copy = { ...deck, id: `own-${fingerprintOf(deck)}` };
    return isSameDeck(namesake, deck) || byId.has(copy.id) ? [] : [copy];
  });
}
