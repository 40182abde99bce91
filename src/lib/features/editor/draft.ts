// A draft is a deck that is being edited. All functions here return a new draft.
import { getDeckContent, hasEqualAnswers } from '$lib/decks/ownDeck';
import { LIMITS, truncate, type DeckContent, type Pair } from '$lib/decks/schema';
import type { ListFile } from './import/file';
import type { ListText } from './import/options';
import { readList, type ParsedList } from './import/read';
import { createRows, findNewPairs, type DraftRow } from './rows';
import { isSamePair, trimPair } from './sides';

/** The content of the text box: a word list that has not become rows yet, and how to parse it. */
export interface ListInput extends ListText {
  /** The file that the text came from. It is not stored, so a reload loses it. */
  source?: ListFile;
  /** That file's name without its extension. */
  stem?: string;
}

/** Every field of a deck except its pairs. A field is absent until it has been chosen. */
export type DeckDetails = Partial<Omit<DeckContent, 'pairs'>>;

export interface Draft {
  details: DeckDetails;
  /** Sorted by id. */
  rows: DraftRow[];
  /** The next unused row id. Previewed rows are numbered from it, and keep their ids when added. */
  nextId: number;
  listInput: ListInput;
  /** The lines of committed lists that could not be read as a pair. */
  leftOut: string[];
}

export const EMPTY_LIST_INPUT: ListInput = { text: '', options: {} };

export const EMPTY_DRAFT: Draft = {
  details: {},
  rows: [],
  nextId: 0,
  listInput: EMPTY_LIST_INPUT,
  leftOut: [],
};

const parsedLists = new WeakMap<ListInput, ParsedList>();

/** The result is cached, so that a pair is the same object in the preview and once it is added. */
export function parseListInput(input: ListInput): ParsedList {
  if (!parsedLists.has(input)) parsedLists.set(input, readList(input.text, input.options));
  return parsedLists.get(input)!;
}

export function createDraft(deck: DeckContent | undefined): Draft {
  if (!deck) return EMPTY_DRAFT;
  const { pairs, ...details } = getDeckContent(deck);
  return addPairs({ ...EMPTY_DRAFT, details: { equalAnswers: false, ...details } }, pairs);
}

export function addPairs(draft: Draft, pairs: readonly Pair[]): Draft {
  const { rows, nextId } = draft;
  return { ...draft, rows: [...rows, ...createRows(pairs, nextId)], nextId: nextId + pairs.length };
}

/** Turns the list in the text box into rows. A list that is over a limit stays in the box. */
export function commitList(draft: Draft): Draft {
  const list = parseListInput(draft.listInput);
  if (!draft.listInput.text || list.error) return draft;
  const details = { ...draft.details };
  if (!details.name && list.title) details.name = truncate(list.title, LIMITS.nameLength);
  if (!details.languages && list.languages.some(Boolean)) details.languages = list.languages;
  return {
    ...addPairs(draft, findNewPairs(draft.rows, list)),
    details,
    listInput: EMPTY_LIST_INPUT,
    leftOut: [...draft.leftOut, ...list.problems.map(({ text }) => text)],
  };
}

/** Returns a blank pair if no row has this id, as is the case for a row that was just added. */
export const getRowPair = ({ rows }: Draft, id: number): Pair =>
  rows.find((row) => row.id === id)?.pair ?? [''];

/** Replaces the row with the same id, or inserts the row. */
export function setRow(draft: Draft, row: DraftRow): Draft {
  const index = draft.rows.findIndex(({ id }) => id === row.id);
  if (index >= 0) return { ...draft, rows: draft.rows.with(index, row) };
  return { ...draft, rows: [...draft.rows, row].sort((a, b) => a.id - b.id) };
}

export const deleteRow = (draft: Draft, id: number): Draft => ({
  ...draft,
  rows: draft.rows.filter((row) => row.id !== id),
});

export const mergeDetails = (draft: Draft, details: DeckDetails): Draft => ({
  ...draft,
  details: { ...draft.details, ...details },
});

/** Returns whether both drafts would be saved as the same deck. */
export function isSameDraft(a: Draft, b: Draft): boolean {
  const fields = Object.keys({ ...a.details, ...b.details }) as (keyof DeckDetails)[];
  return (
    a.listInput.text.trim() === b.listInput.text.trim() &&
    fields.every((field) => String(a.details[field] || '') === String(b.details[field] || '')) &&
    a.rows.length === b.rows.length &&
    a.rows.every(({ pair }, index) => isSamePair(pair, b.rows[index].pair))
  );
}

/**
 * Returns `equalAnswers` and `twoBacks`. Until the user sets them or saves the deck, both are on
 * if several pairs have the same answer.
 */
export function resolveAutoOptions(details: DeckDetails, rows: readonly DraftRow[]): DeckDetails {
  const isAutoOn =
    details.equalAnswers === undefined && hasEqualAnswers(rows.map(({ pair }) => pair));
  return { equalAnswers: details.equalAnswers ?? isAutoOn, twoBacks: details.twoBacks ?? isAutoOn };
}

/** Returns what Save would store. */
export function toDeckContent(draft: Draft, defaultName: string): DeckContent {
  const { details, rows } = commitList(draft);
  return getDeckContent({
    ...details,
    ...resolveAutoOptions(details, rows),
    instruction: details.instruction?.trim(),
    name: truncate(details.name?.trim() || defaultName, LIMITS.nameLength),
    languages: details.languages ?? ['', ''],
    pairs: rows.map(({ pair }) => trimPair(pair)).filter((pair) => pair !== undefined),
  });
}
