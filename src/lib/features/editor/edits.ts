// What each of the person's actions does to the draft, and to the steps that Undo takes back.
import type { MessageValues } from '$lib/i18n/format';
import type { MessageKey } from '$lib/i18n/translate';
import type { deckTexts } from '$messages/deck';
import type { editorTexts } from '$messages/editor';
import type { listTexts } from '$messages/list';
import { getSideText } from '$lib/decks/ownDeck';
import { listOf, type Box } from './box';
import { isSameDraft, pairIn, taken, takenFor, type Details, type Draft } from './draft';
import { withDetails, withoutRow, withPairs, withRow } from './draft';
import { replacement, type Row } from './rows';
import { isSamePair, tidied, withSide, type SideChange } from './sides';

export interface Message {
  key: MessageKey<typeof editorTexts | typeof deckTexts | typeof listTexts>;
  values?: MessageValues;
}

/** A side's words, edited in place; without `at`, the whole row, edited in a dialog. */
export interface Place {
  id: number;
  at?: number;
}

export interface Work {
  draft: Draft;
  /** The drafts that Undo returns to, oldest first. */
  past: Draft[];
  /** Changes that follow each other with one topic are one step. */
  topic?: 'box' | 'files' | 'row';
  opened?: Place;
  /** What the latest action has done. */
  news: Message[];
  /** Why Save has refused this draft. */
  saveFault?: Message;
}

const MOST_STEPS = 100;

/** Any change makes these old. */
const NO_NEWS = { news: [], saveFault: undefined };

export function freshWork(draft: Draft): Work {
  return { draft, past: [], topic: undefined, opened: undefined, ...NO_NEWS };
}

export function afterStep(work: Work, draft: Draft, topic?: Work['topic']): Work {
  if (draft === work.draft) return work;
  const isSameStep = topic && topic === work.topic;
  const past = isSameStep ? work.past : [...work.past, work.draft].slice(-MOST_STEPS);
  return { ...work, draft, past, topic, ...NO_NEWS };
}

export function afterUndo({ past }: Work): Work {
  return { ...freshWork(past.at(-1)!), past: past.slice(0, -1) };
}

/** The box has the browser's own undo. Typing is a step only where Undo would skip over it. */
export function afterTyping(work: Work, box: Box): Work {
  const draft = { ...work.draft, box };
  return work.past.length ? afterStep(work, draft, 'box') : { ...work, draft, ...NO_NEWS };
}

/** Undo is about the pairs, and leaves the name and the other details as they are. */
export function afterDetails(work: Work, details: Details): Work {
  const past = work.past.map((draft) => withDetails(draft, details));
  return { ...work, draft: withDetails(work.draft, details), past, ...NO_NEWS };
}

export function afterClose(work: Work): Work {
  const closed = { ...work, opened: undefined, topic: undefined };
  if (!work.opened) return closed;
  const { id } = work.opened;
  const pair = tidied(pairIn(work.draft, id));
  const draft = pair ? withRow(work.draft, { id, pair }) : withoutRow(work.draft, id);
  // An edit that has ended where it began is no step.
  const isVoid = work.topic === 'row' && isSameDraft(draft, work.past.at(-1)!);
  return { ...closed, draft, past: isVoid ? work.past.slice(0, -1) : work.past };
}

export function afterOpen(work: Work, opened: Place): Work {
  const closed = afterClose(work);
  return { ...afterStep(closed, takenFor(closed.draft, opened.id), 'row'), opened };
}

/** The new row has only its id until it is given a word, a picture or a sound. */
export function afterNewRow(work: Work): Work {
  const closed = afterClose(work);
  const id = closed.draft.nextId;
  return { ...closed, draft: { ...closed.draft, nextId: id + 1 }, opened: { id } };
}

export function afterSideChange(
  work: Work,
  { id, change }: { id: number; change: SideChange },
): Work {
  const old = pairIn(work.draft, id);
  const pair = withSide(old, change);
  return isSamePair(old, pair) ? work : afterStep(work, withRow(work.draft, { id, pair }), 'row');
}

export function afterRowChanges(work: Work, rows: readonly Row[]): Work {
  return afterStep(work, rows.reduce(withRow, taken(work.draft)));
}

export function afterRemoval(work: Work, id: number): Work {
  const closed = afterClose(work);
  const draft = takenFor(closed.draft, id);
  const name = pairIn(draft, id).map(getSideText).find(Boolean) ?? '…';
  return {
    ...afterStep(closed, withoutRow(draft, id)),
    news: [{ key: 'removed', values: { name } }],
  };
}

export const afterDismissal = (work: Work): Work => afterStep(work, { ...work.draft, leftOut: [] });

export function afterReplacing(open: Work): Work {
  const work = afterClose(open);
  const list = listOf(work.draft.box);
  const { pairs, lost } = replacement(work.draft.rows, list);
  const emptied = { ...taken({ ...work.draft, leftOut: [] }), rows: [] };
  const details = list.languages.some(Boolean) ? { languages: list.languages } : {};
  const draft = withDetails(withPairs(emptied, pairs), details);
  const news: Message[] = [{ key: 'replaced' }];
  if (lost) news.push({ key: 'lost', values: { count: lost } });
  return { ...afterStep(work, draft), news };
}
