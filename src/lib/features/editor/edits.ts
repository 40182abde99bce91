// What each of the user's actions does to the draft and to the undo stack.
import type { deckTexts } from '$messages/deck';
import type { editorTexts } from '$messages/editor';
import type { listTexts } from '$messages/list';
import { getSideText } from '$lib/decks/ownDeck';
import type { MessageValues } from '$lib/i18n/format';
import type { MessageKey } from '$lib/i18n/translate';
import { addPairs, commitList, deleteRow, getRowPair, isSameDraft, mergeDetails } from './draft';
import { parseListInput, setRow, type DeckDetails, type Draft, type ListInput } from './draft';
import { planReplacement, type DraftRow } from './rows';
import { changeSide, isSamePair, trimPair, type SideChange } from './sides';

export interface EditorMessage {
  key: MessageKey<typeof editorTexts | typeof deckTexts | typeof listTexts>;
  values?: MessageValues;
}

/** With `sideIndex`, one side's text is edited inline. Without it, the row is edited in a dialog. */
export interface EditTarget {
  id: number;
  sideIndex?: number;
}

export interface EditState {
  draft: Draft;
  /** The drafts that Undo returns to, oldest first. */
  undoStack: Draft[];
  /** Consecutive changes in the same group are undone together. */
  undoGroup?: 'list' | 'files' | 'row';
  editTarget?: EditTarget;
  /** Tells the user what the latest action did. */
  statusMessages: EditorMessage[];
  /** Why Save refused this draft. */
  saveError?: EditorMessage;
}

const MAX_UNDO_STEPS = 100;

/** Every change to the draft clears the messages, because they describe the previous draft. */
const NO_MESSAGES = { statusMessages: [], saveError: undefined };

export function createEditState(draft: Draft): EditState {
  return { draft, undoStack: [], undoGroup: undefined, editTarget: undefined, ...NO_MESSAGES };
}

/** Replaces the draft as a step that can be undone. */
export function applyChange(
  edit: EditState,
  draft: Draft,
  undoGroup?: EditState['undoGroup'],
): EditState {
  if (draft === edit.draft) return edit;
  const isSameStep = undoGroup && undoGroup === edit.undoGroup;
  const undoStack = isSameStep
    ? edit.undoStack
    : [...edit.undoStack, edit.draft].slice(-MAX_UNDO_STEPS);
  return { ...edit, draft, undoStack, undoGroup, ...NO_MESSAGES };
}

export function undo({ undoStack }: EditState): EditState {
  return { ...createEditState(undoStack.at(-1)!), undoStack: undoStack.slice(0, -1) };
}

/**
 * The text box has the browser's own undo. Typing is recorded as a step only if there are earlier
 * steps, because undoing one of those would otherwise lose the text.
 */
export function setListInput(edit: EditState, listInput: ListInput): EditState {
  const draft = { ...edit.draft, listInput };
  if (edit.undoStack.length) return applyChange(edit, draft, 'list');
  return { ...edit, draft, ...NO_MESSAGES };
}

/** Also changes the drafts on the undo stack, so that Undo affects only the pairs. */
export function setDetails(edit: EditState, details: DeckDetails): EditState {
  const undoStack = edit.undoStack.map((draft) => mergeDetails(draft, details));
  return { ...edit, draft: mergeDetails(edit.draft, details), undoStack, ...NO_MESSAGES };
}

/** Ends the editing of a row: trims its texts, or deletes the row if it is blank. */
export function closeRow(edit: EditState): EditState {
  const closed = { ...edit, editTarget: undefined, undoGroup: undefined };
  if (!edit.editTarget) return closed;
  const { id } = edit.editTarget;
  const pair = trimPair(getRowPair(edit.draft, id));
  const draft = pair ? setRow(edit.draft, { id, pair }) : deleteRow(edit.draft, id);
  const isUnchanged = edit.undoGroup === 'row' && isSameDraft(draft, edit.undoStack.at(-1)!);
  return { ...closed, draft, undoStack: edit.undoStack.slice(0, isUnchanged ? -1 : undefined) };
}

/** A previewed row cannot be changed until the list that it belongs to has been committed. */
const commitIfPreviewed = (draft: Draft, id: number): Draft =>
  id >= draft.nextId ? commitList(draft) : draft;

export function openRow(edit: EditState, editTarget: EditTarget): EditState {
  const closed = closeRow(edit);
  const draft = commitIfPreviewed(closed.draft, editTarget.id);
  return { ...applyChange(closed, draft, 'row'), editTarget };
}

/** Only reserves an id. The row is added when it gets a text, a picture or a sound. */
export function openNewRow(edit: EditState): EditState {
  const closed = closeRow(edit);
  const id = closed.draft.nextId;
  return { ...closed, draft: { ...closed.draft, nextId: id + 1 }, editTarget: { id } };
}

export function changeRowSide(edit: EditState, id: number, change: SideChange): EditState {
  const oldPair = getRowPair(edit.draft, id);
  const pair = changeSide(oldPair, change);
  if (isSamePair(oldPair, pair)) return edit;
  return applyChange(edit, setRow(edit.draft, { id, pair }), 'row');
}

export function changeRows(edit: EditState, rows: readonly DraftRow[]): EditState {
  return applyChange(edit, rows.reduce(setRow, commitList(edit.draft)));
}

export function removeRow(edit: EditState, id: number): EditState {
  const closed = closeRow(edit);
  const draft = commitIfPreviewed(closed.draft, id);
  const name = getRowPair(draft, id).map(getSideText).find(Boolean) ?? '…';
  return {
    ...applyChange(closed, deleteRow(draft, id)),
    statusMessages: [{ key: 'removed', values: { name } }],
  };
}

/** Replaces all rows by the list in the text box. */
export function replaceRows(edit: EditState): EditState {
  const closed = closeRow(edit);
  const list = parseListInput(closed.draft.listInput);
  const { pairs, lostCount } = planReplacement(closed.draft.rows, list);
  const emptyDraft = { ...commitList({ ...closed.draft, leftOut: [] }), rows: [] };
  const details = list.languages.some(Boolean) ? { languages: list.languages } : {};
  const draft = mergeDetails(addPairs(emptyDraft, pairs), details);
  const statusMessages: EditorMessage[] = [{ key: 'replaced' }];
  if (lostCount) statusMessages.push({ key: 'lost', values: { count: lostCount } });
  return { ...applyChange(closed, draft), statusMessages };
}
