import { capacityOf, familyOf, type Candidate } from '../game/deal';
import { copyOfEach, holdersOf, withEqualAnswers } from './equalAnswers';
import { hash } from '../game/random';
import { versionFor, type DeckContent, type OwnDeck, type Pair, type Side } from './model';
import { textFace, type Deck, type Face, type DeckCapacity } from './deck';

export function sidesOf(pair: Pair): [Side, Side] {
  return [pair[0], pair[1] ?? pair[0]];
}

/** The text of a side, or the name of its picture or sound. */
export const wordsOf = (side: Side): string => (typeof side === 'string' ? side : side.name);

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

/** All that decides which pairs can lie on one board. */
type Dealable = Pick<DeckContent, 'pairs' | 'equalAnswers'>;

const sideKeysOf = (pairs: readonly Pair[]): string[][] =>
  pairs.map((pair) => sidesOf(pair).map(sideKey));

function candidatesOf({ pairs, equalAnswers }: Dealable): Candidate[] {
  const sides = sideKeysOf(pairs);
  if (equalAnswers) return withEqualAnswers(sides);
  return sides.map((keys, pair) => ({ pair, keys: [...new Set(keys)] }));
}

/** Whether the choice of equal answers would let any pairs lie together. */
export function hasEqualAnswers(pairs: readonly Pair[]): boolean {
  const copies = copyOfEach(sideKeysOf(pairs)).filter((card) => card !== undefined);
  return new Set(copies).size < copies.length;
}

export function reachOfContent(content: Dealable): DeckCapacity {
  return { capacity: capacityOf(candidatesOf(content)), isOwn: true };
}

/** For each pair, the index of another that shares a side and is kept apart from it, if any. */
export function clashesOf(content: Dealable): (number | undefined)[] {
  const candidates = candidatesOf(content);
  const sides = sideKeysOf(content.pairs);
  const holders = holdersOf(sides);
  return candidates.map((candidate) =>
    sides[candidate.pair]
      .flatMap((key) => holders.get(key)!)
      .find((other) => familyOf(candidates[other]) !== familyOf(candidate)),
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
  const { id, twoBacks, instruction } = own;
  const look = own.openCards ? 'open' : undefined;
  return { id, own, pairs, twoBacks, instruction, look, candidates: candidatesOf(own) };
}

/** Those that the deck has made. */
function choicesOf({
  twoBacks,
  equalAnswers,
  instruction,
  openCards,
}: DeckContent): Partial<DeckContent> {
  const choices = Object.entries({ twoBacks, equalAnswers, instruction, openCards });
  return Object.fromEntries(choices.filter(([, value]) => value));
}

export function contentOf(content: DeckContent): DeckContent {
  const { name, languages, pairs } = content;
  return { name, languages, pairs, ...choicesOf(content) };
}

/** What a version adds comes last, so that earlier decks keep their ids. */
function fingerprintOf(content: DeckContent): string {
  const { name, languages, pairs, twoBacks } = content;
  const added = versionFor(content) > 2 ? choicesOf(content) : twoBacks;
  const sides = pairs.map((pair) =>
    pair.map((side) =>
      typeof side === 'string'
        ? side
        : [side.picture, side.name, ...[side.icon, side.sound, side.isWritten].filter(Boolean)],
    ),
  );
  const text = JSON.stringify([name, languages, sides, ...(added ? [added] : [])]);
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
