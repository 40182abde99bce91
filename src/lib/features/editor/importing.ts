// How files join a draft, one after the other.
import { truncate, LIMITS, type DeckContent } from '$lib/decks/schema';
import { listOf, type Box } from './box';
import { draftOf, taken, withDetails, withPairs, type Draft } from './draft';
import { isSamePair, type RichSide } from './sides';
import { afterStep, type Message, type Work } from './edits';

/** What a file has turned out to hold. */
export type Delivery =
  | { box: Box }
  | { content: DeckContent }
  | { photo: RichSide }
  | { fault: Message['key']; number?: number };

/** A file, or what another page has brought and needs no reading. */
export type Parcel = File | { box: Box } | { content: DeckContent };

export interface Intake {
  files: Parcel[];
  /** How many of them have been read. */
  done: number;
  /** The id of the first row that they add. */
  firstId: number;
  /** Names each file or text that could not be used. */
  refusals: Message[];
}

type Receiver = Work & { intake: Intake };

export const NO_INTAKE: Intake = { files: [], done: 0, firstId: 0, refusals: [] };

export const isBusy = ({ files, done }: Intake): boolean => done < files.length;

export function withFiles(intake: Intake, files: readonly Parcel[], firstId: number): Intake {
  const queue = isBusy(intake) ? intake : { ...NO_INTAKE, firstId };
  return { ...queue, files: [...queue.files, ...files] };
}

const named = (draft: Draft, name: string = ''): Draft =>
  draft.details.name ? draft : withDetails(draft, { name: truncate(name, LIMITS.nameLength) });

function withDeck(draft: Draft, content: DeckContent): Draft {
  const { name, ...details } = draftOf(content).details;
  const described = taken(draft).rows.length ? draft : withDetails(draft, details);
  const fresh = content.pairs.filter(
    (pair) => !draft.rows.some((row) => isSamePair(row.pair, pair)),
  );
  return withPairs(named(described, name), fresh);
}

/** The draft with what a file has brought, or why it cannot have it. */
function withDelivery(draft: Draft, delivery: Delivery): Draft | Message['key'] {
  if ('fault' in delivery) return delivery.fault;
  if ('box' in delivery) {
    const { box } = delivery;
    // A text that is refused as a whole gives no rows to keep, so it must not be replaced.
    if (listOf(draft.box).fault) return 'overLimit';
    return named({ ...taken(draft), box }, listOf(box).title ?? box.stem);
  }
  const isPhoto = 'photo' in delivery;
  const next = isPhoto ? withPairs(draft, [[delivery.photo]]) : withDeck(draft, delivery.content);
  if (taken(next).rows.length <= LIMITS.pairs) return next;
  return isPhoto ? 'noRoom' : 'tooManyPairs';
}

export function afterDelivery(work: Receiver, delivery: Delivery): Receiver {
  const { intake } = work;
  const { files, done } = intake;
  const result = withDelivery(work.draft, delivery);
  if (typeof result !== 'string') {
    return { ...afterStep(work, result, 'files'), intake: { ...intake, done: done + 1 } };
  }
  const number = ('number' in delivery && delivery.number) || 0;
  const parcel = files[done];
  const values = {
    file: parcel instanceof File ? parcel.name : '',
    count: files.length - done,
    number,
  };
  const refusals = [...intake.refusals, { key: result, values }];
  return {
    ...work,
    intake: { ...intake, refusals, done: result === 'noRoom' ? files.length : done + 1 },
  };
}
