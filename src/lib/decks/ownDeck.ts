// Turns a deck that a user made or received (see `schema.ts`) into one that the game can deal.
import { getAnswerGroup, getCapacity, type Candidate } from '../game/deal';
import { createTextFace, type Deck, type DeckCapacity, type Face } from './deck';
import { findEqualCards, groupPairsByKey, listEqualAnswerCandidates } from './equalAnswers';
import type { DeckContent, OwnDeck, Pair, Side } from './schema';

/** The fields that decide which pairs can be on the same board. */
type DealableContent = Pick<DeckContent, 'pairs' | 'equalAnswers'>;

export const getBothSides = (pair: Pair): [Side, Side] => [pair[0], pair[1] ?? pair[0]];

/** Returns the text of a side, or the name of its picture or sound. */
export const getSideText = (side: Side): string => (typeof side === 'string' ? side : side.name);

/** Text and library pictures fit in a link. Photos and sounds are too large. */
export function canFitInLink({ pairs }: DeckContent): boolean {
  return pairs.flat().every((side) => typeof side === 'string' || !(side.picture || side.sound));
}

/** Removes the differences that a card does not show: spacing and Unicode form. */
export const normalizeSpacing = (text: string): string =>
  text.normalize().replace(/\s+/g, ' ').trim();

/** Also removes differences of case, for searching and for comparing the names of decks. */
export const normalizeText = (text: string): string => normalizeSpacing(text).toLowerCase();

/** Expects lower-case text. */
export function removeAccents(word: string): string {
  return word
    .normalize('NFD')
    .replace(/[\u0300-\u036f\u0653-\u0655]/g, '')
    .normalize()
    .replace(/ß/g, 'ss')
    .replace(/ı/g, 'i')
    .replace(/ł/g, 'l');
}

/** Two sides have the same key if their cards look the same. "Co" and "CO" do not. */
export function getSideKey(side: Side): string {
  if (typeof side === 'string') return normalizeSpacing(side);
  return side.isWritten ? normalizeSpacing(side.name) : (side.picture ?? side.icon ?? side.sound)!;
}

const listSideKeys = (pairs: readonly Pair[]): string[][] =>
  pairs.map((pair) => getBothSides(pair).map(getSideKey));

function listCandidates({ pairs, equalAnswers }: DealableContent): Candidate[] {
  const sideKeys = listSideKeys(pairs);
  if (equalAnswers) return listEqualAnswerCandidates(sideKeys);
  return sideKeys.map((keys, pair) => ({ pair, keys: [...new Set(keys)] }));
}

/** Whether the `equalAnswers` option would allow more of these pairs on the same board. */
export function hasEqualAnswers(pairs: readonly Pair[]): boolean {
  const cards = findEqualCards(listSideKeys(pairs)).filter((card) => card !== undefined);
  return new Set(cards).size < cards.length;
}

export function getContentCapacity(content: DealableContent): DeckCapacity {
  return { capacity: getCapacity(listCandidates(content)), isOwn: true };
}

/** For each pair, returns the index of a pair that shares a side and is never dealt with it. */
export function findClashes(content: DealableContent): (number | undefined)[] {
  const candidates = listCandidates(content);
  const sideKeys = listSideKeys(content.pairs);
  const pairsByKey = groupPairsByKey(sideKeys);
  return candidates.map((candidate) =>
    sideKeys[candidate.pair]
      .flatMap((key) => pairsByKey.get(key)!)
      .find((other) => getAnswerGroup(candidates[other]) !== getAnswerGroup(candidate)),
  );
}

function createFace(side: Side, language: string | undefined, getFallbackName: () => string): Face {
  if (typeof side === 'string') return createTextFace(side, language);
  const { name, picture, icon, sound, isWritten } = side;
  const base = name ? { name, language, sound } : { name: getFallbackName(), sound };
  if (picture) return { ...base, kind: 'photo', picture };
  if (icon) return { ...base, kind: 'emoji', icon };
  if (sound && !isWritten) return { ...base, kind: 'sound', sound };
  return { ...base, kind: 'text' };
}

/** `getFallbackName` names a picture or sound that has no name, given its pair's number from 1. */
export function createPlayableDeck(
  own: OwnDeck,
  getFallbackName: (number: number) => string,
): Deck {
  const pairs = own.pairs.map(([front, back], index): [Face, Face] => {
    const toFace = (side: Side, language: string): Face =>
      createFace(side, language || undefined, () => getFallbackName(index + 1));
    const face = toFace(front, own.languages[0]);
    return [face, back ? toFace(back, own.languages[1]) : face];
  });
  const { id, twoBacks, instruction } = own;
  const revealMode = own.openCards ? 'open' : undefined;
  return { id, own, pairs, twoBacks, instruction, revealMode, candidates: listCandidates(own) };
}

/** Returns only the options that are turned on. Their order is part of a shared deck's id. */
export function getDeckOptions(content: DeckContent): Partial<DeckContent> {
  const { twoBacks, equalAnswers, instruction, openCards } = content;
  const options = Object.entries({ twoBacks, equalAnswers, instruction, openCards });
  return Object.fromEntries(options.filter(([, value]) => value));
}

/** Drops all other fields, such as the id and revision of a stored deck. */
export function getDeckContent(content: DeckContent): DeckContent {
  const { name, languages, pairs } = content;
  return { name, languages, pairs, ...getDeckOptions(content) };
}

/** Ignores case and punctuation, which a deck's name loses when it becomes the name of a file. */
export function isSameDeckName(a: string, b: string): boolean {
  const simplify = (name: string): string =>
    normalizeText(name.replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')) || name;
  return simplify(a) === simplify(b);
}
