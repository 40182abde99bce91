// The queue of files that wait to be imported, and how each result changes the draft.
import { LIMITS, truncate, type DeckContent } from '$lib/decks/schema';
import type { EditorInput } from '$lib/features/my-decks/editorLinks';
import { addPairs, commitList, createDraft, mergeDetails, parseListInput } from './draft';
import type { Draft, ListInput } from './draft';
import { applyChange, type EditorMessage, type EditState } from './edits';
import { isSamePair, type SideParts } from './sides';

export type ImportResult =
  | { listInput: ListInput }
  | { content: DeckContent }
  | { photo: SideParts; warning?: EditorMessage['key'] }
  /** `number` is that of the pair which the error is about. */
  | { error: EditorMessage['key']; number?: number };

export interface ImportQueue {
  sources: EditorInput[];
  doneCount: number;
  /** The id of the first row that these sources add, if the page should scroll to it. */
  firstRowId?: number;
  /** One message for each file or text that could not be imported, or that has a warning. */
  errors: EditorMessage[];
}

type ImportState = EditState & { importQueue: ImportQueue };

export const EMPTY_QUEUE: ImportQueue = { sources: [], doneCount: 0, errors: [] };

export const isImporting = ({ sources, doneCount }: ImportQueue): boolean =>
  doneCount < sources.length;

/** Appends to a running import, or else starts a new queue. */
export function enqueue(
  queue: ImportQueue,
  sources: readonly EditorInput[],
  firstRowId: number | undefined,
): ImportQueue {
  const current = isImporting(queue) ? queue : { ...EMPTY_QUEUE, firstRowId };
  return { ...current, sources: [...current.sources, ...sources] };
}

const setNameIfEmpty = (draft: Draft, name: string = ''): Draft =>
  draft.details.name ? draft : mergeDetails(draft, { name: truncate(name, LIMITS.nameLength) });

/** Adds the deck's new pairs. Only a draft without pairs also adopts the deck's options. */
function addDeck(draft: Draft, content: DeckContent): Draft {
  const { name, ...details } = createDraft(content).details;
  const target = commitList(draft).rows.length ? draft : mergeDetails(draft, details);
  const newPairs = content.pairs.filter(
    (pair) => !draft.rows.some((row) => isSamePair(row.pair, pair)),
  );
  return addPairs(setNameIfEmpty(target, name), newPairs);
}

/** Returns the changed draft, or the key of the message that says why nothing was added. */
function addToDraft(draft: Draft, result: ImportResult): Draft | EditorMessage['key'] {
  if ('error' in result) return result.error;
  if ('listInput' in result) {
    const { listInput } = result;
    // A text that is over a limit cannot become rows, so replacing it would lose it.
    if (parseListInput(draft.listInput).error) return 'overLimit';
    const name = parseListInput(listInput).title ?? listInput.stem;
    return setNameIfEmpty({ ...commitList(draft), listInput }, name);
  }
  const isPhoto = 'photo' in result;
  const next = isPhoto ? addPairs(draft, [[result.photo]]) : addDeck(draft, result.content);
  if (commitList(next).rows.length <= LIMITS.pairs) return next;
  return isPhoto ? 'noRoom' : 'tooManyPairs';
}

/** Applies the result of the queue's current source, and advances the queue. */
export function applyImportResult(edit: ImportState, result: ImportResult): ImportState {
  const queue = edit.importQueue;
  const { sources, doneCount } = queue;
  const outcome = addToDraft(edit.draft, result);
  const importQueue = { ...queue, doneCount: doneCount + 1 };
  const source = sources[doneCount];
  const values = {
    file: source instanceof File ? source.name : '',
    count: sources.length - doneCount,
    number: ('number' in result && result.number) || 0,
  };
  const key = typeof outcome === 'string' ? outcome : 'warning' in result && result.warning;
  if (key) importQueue.errors = [...queue.errors, { key, values }];
  if (typeof outcome !== 'string') return { ...applyChange(edit, outcome, 'files'), importQueue };
  // The deck is full, so the remaining files are skipped.
  if (outcome === 'noRoom') importQueue.doneCount = sources.length;
  return { ...edit, importQueue };
}
