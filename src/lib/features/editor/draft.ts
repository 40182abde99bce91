import { truncate, LIMITS, type DeckContent, type Pair } from '$lib/decks/schema';
import { getDeckContent, hasEqualAnswers } from '$lib/decks/ownDeck';
import { EMPTY_BOX, listOf, type Box } from './box';
import { freshPairs, rowsFrom, type Row } from './rows';
import { isSamePair, tidied } from './sides';

/** Every field of a deck but its pairs. One that is absent has not been chosen. */
export type Details = Partial<Omit<DeckContent, 'pairs'>>;

/** A deck in the making. */
export interface Draft {
  details: Details;
  /** In the order of their ids. */
  rows: Row[];
  /** The rows that the box previews have the ids from this one on, and keep them when taken. */
  nextId: number;
  box: Box;
  /** The lines of taken lists that gave no pair. */
  leftOut: string[];
}

export const EMPTY_DRAFT: Draft = { details: {}, rows: [], nextId: 0, box: EMPTY_BOX, leftOut: [] };

export function withPairs(draft: Draft, pairs: readonly Pair[]): Draft {
  const { rows, nextId } = draft;
  return { ...draft, rows: [...rows, ...rowsFrom(pairs, nextId)], nextId: nextId + pairs.length };
}

export function draftOf(deck: DeckContent | undefined): Draft {
  if (!deck) return EMPTY_DRAFT;
  const { pairs, ...details } = getDeckContent(deck);
  return withPairs({ ...EMPTY_DRAFT, details: { equalAnswers: false, ...details } }, pairs);
}

/** The draft with the box's list as rows. A list that is refused as a whole stays in the box. */
export function taken(draft: Draft): Draft {
  const list = listOf(draft.box);
  if (!draft.box.text || list.fault) return draft;
  const { name, languages } = draft.details;
  const details = { ...draft.details };
  if (!name && list.title) details.name = truncate(list.title, LIMITS.nameLength);
  if (!languages && list.languages.some(Boolean)) details.languages = list.languages;
  return {
    ...withPairs(draft, freshPairs(draft.rows, list)),
    details,
    box: EMPTY_BOX,
    leftOut: [...draft.leftOut, ...list.problems.map(({ text }) => text)],
  };
}

/** An action on a previewed row takes the list. */
export const takenFor = (draft: Draft, id: number): Draft =>
  id >= draft.nextId ? taken(draft) : draft;

export const pairIn = ({ rows }: Draft, id: number): Pair =>
  rows.find((row) => row.id === id)?.pair ?? [''];

/** Changes the row with this id, or adds it. */
export function withRow(draft: Draft, row: Row): Draft {
  const index = draft.rows.findIndex(({ id }) => id === row.id);
  if (index >= 0) return { ...draft, rows: draft.rows.with(index, row) };
  return { ...draft, rows: [...draft.rows, row].sort((a, b) => a.id - b.id) };
}

export const withoutRow = (draft: Draft, id: number): Draft => ({
  ...draft,
  rows: draft.rows.filter((row) => row.id !== id),
});

export const withDetails = (draft: Draft, details: Details): Draft => ({
  ...draft,
  details: { ...draft.details, ...details },
});

/** Whether saving the one would give what saving the other does. */
export function isSameDraft(a: Draft, b: Draft): boolean {
  const fields = Object.keys({ ...a.details, ...b.details }) as (keyof Details)[];
  return (
    a.box.text.trim() === b.box.text.trim() &&
    fields.every((field) => String(a.details[field] || '') === String(b.details[field] || '')) &&
    a.rows.length === b.rows.length &&
    a.rows.every(({ pair }, index) => isSamePair(pair, b.rows[index].pair))
  );
}

/** Until a new deck is saved or its maker chooses, its pairs turn on equal answers and two backs. */
export function settledChoices(details: Details, rows: readonly Row[]): Details {
  const isFound =
    details.equalAnswers === undefined && hasEqualAnswers(rows.map(({ pair }) => pair));
  return { equalAnswers: details.equalAnswers ?? isFound, twoBacks: details.twoBacks ?? isFound };
}

/** What Save stores. `unnamed` is the name of a deck that has none. */
export function deckContent(draft: Draft, unnamed: string): DeckContent {
  const { details, rows } = taken(draft);
  return getDeckContent({
    ...details,
    ...settledChoices(details, rows),
    instruction: details.instruction?.trim(),
    name: truncate(details.name?.trim() || unnamed, LIMITS.nameLength),
    languages: details.languages ?? ['', ''],
    pairs: rows.map(({ pair }) => tidied(pair)).filter((pair) => pair !== undefined),
  });
}
