// What each of the user's actions does to the draft and to the undo stack.
import type { deckTexts } from '$messages/deck';
import type { editorTexts } from '$messages/editor';
import type { listTexts } from '$messages/list';
import { getContentCapacity, getSideText } from '$lib/decks/ownDeck';
import { LIMITS } from '$lib/decks/schema';
import { MIN_PAIRS } from '$lib/game/sizes';
import type { MessageValues } from '$lib/i18n/format';
import type { MessageKey } from '$lib/i18n/translate';
import * as drafts from './draft';
import type { DeckDetails, Draft, ListInput } from './draft';
import { planReplacement } from './replace';
import type { DraftRow } from './rows';
import { changeSide, findPairError, isSamePair, trimPair, type SideChange } from './sides';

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
  /** Why Save refused this draft, or why a photo or sound is missing from it. */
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
  const undoStack = edit.undoStack.map((draft) => drafts.mergeDetails(draft, details));
  return { ...edit, draft: drafts.mergeDetails(edit.draft, details), undoStack, ...NO_MESSAGES };
}

/** Ends the editing of a row: trims its texts, or deletes the row if it is blank. */
export function closeRow(edit: EditState): EditState {
  const closed = { ...edit, editTarget: undefined, undoGroup: undefined };
  if (!edit.editTarget) return closed;
  const { id } = edit.editTarget;
  const pair = trimPair(drafts.getRowPair(edit.draft, id));
  const draft = pair ? drafts.setRow(edit.draft, { id, pair }) : drafts.deleteRow(edit.draft, id);
  const isUnchanged = edit.undoGroup === 'row' && drafts.isSameDraft(draft, edit.undoStack.at(-1)!);
  return { ...closed, draft, undoStack: edit.undoStack.slice(0, isUnchanged ? -1 : undefined) };
}

/** A previewed row cannot be changed until the list that it belongs to has been committed. */
const commitIfPreviewed = (draft: Draft, id: number): Draft =>
  id >= draft.nextId ? drafts.commitList(draft) : draft;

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
  const oldPair = drafts.getRowPair(edit.draft, id);
  const pair = changeSide(oldPair, change);
  if (isSamePair(oldPair, pair)) return edit;
  return applyChange(edit, drafts.setRow(edit.draft, { id, pair }), 'row');
}

export function changeRows(edit: EditState, rows: readonly DraftRow[]): EditState {
  return applyChange(edit, rows.reduce(drafts.setRow, drafts.commitList(edit.draft)));
}

export function removeRow(edit: EditState, id: number): EditState {
  const closed = closeRow(edit);
  const draft = commitIfPreviewed(closed.draft, id);
  const name = drafts.getRowPair(draft, id).map(getSideText).find(Boolean) ?? '…';
  return {
    ...applyChange(closed, drafts.deleteRow(draft, id)),
    statusMessages: [{ key: 'removed', values: { name } }],
  };
}

/** Replaces all rows by the list in the text box. */
export function replaceRows(edit: EditState): EditState {
  const closed = closeRow(edit);
  const list = drafts.parseListInput(closed.draft.listInput);
  const oldPairs = closed.draft.rows.map(({ pair }) => pair);
  const { pairs, lostCount, isSwapped } = planReplacement(oldPairs, list);
  const emptyDraft = { ...drafts.commitList({ ...closed.draft, leftOut: [] }), rows: [] };
  const [first, second] = closed.draft.details.languages ?? ['', ''];
  const details: DeckDetails = {};
  if (list.languages.some(Boolean)) details.languages = list.languages;
  else if (isSwapped) details.languages = [second, first];
  const draft = drafts.mergeDetails(drafts.addPairs(emptyDraft, pairs), details);
  const statusMessages: EditorMessage[] = [{ key: 'replaced' }];
  if (lostCount) statusMessages.push({ key: 'lost', values: { count: lostCount } });
  return { ...applyChange(closed, draft), statusMessages };
}

/** Returns the reason why the draft cannot be saved as a deck, if there is one. */
export function findSaveError(draft: Draft): EditorMessage | undefined {
  const content = drafts.toDeckContent(draft, '');
  const { error } = drafts.parseListInput(draft.listInput);
  if (error || content.pairs.length > LIMITS.pairs) return { key: 'overLimit' };
  const index = content.pairs.findIndex(findPairError);
  if (index >= 0) return { key: 'mendFirst', values: { number: index + 1 } };
  if (getContentCapacity(content).capacity < MIN_PAIRS) return { key: 'needPairs' };
}
