// What the editor's chart knows, and how that follows the stored deck.
import type { OwnDeck } from '$lib/decks/schema';
import type { Box } from './box';
import {
  draftOf,
  isSameDraft,
  settledChoices,
  taken,
  withDetails,
  type Details,
  type Draft,
} from './draft';
import { FIRST_NEW_DRAFT_ID, isNewDraftId } from '$lib/features/my-decks/editorLinks';
import { NO_INTAKE, type Intake } from './importing';
import { afterDetails, freshWork, type Message, type Work } from './edits';

/** What the storage holds for a draft's id. */
export interface Opened {
  /** Of the draft; that of its deck once it has one. */
  id: string;
  /** As it is stored now. */
  deck: OwnDeck | undefined;
  draft: Draft;
  /** Of the deck that the draft started from. */
  revision: number | undefined;
  /** What was found amiss. */
  warnings: Message[];
}

export interface EditorContext extends Opened, Work {
  /** The draft that would hold nothing to save. */
  clean: Draft;
  /** The draft that was last handed to the storage, or came from it. */
  written: Draft;
  /** While a long list is being typed, the box as it was, which the preview still shows. */
  heldBox?: Box;
  intake: Intake;
}

export interface Saved {
  deck: OwnDeck;
  /** The draft that it was made of: typing may have gone on. */
  draft: Draft;
}

/** Starts over, with nothing to undo. */
export function showing(opened: Opened): Omit<EditorContext, 'intake'> {
  const { deck, draft } = opened;
  return { ...opened, ...freshWork(draft), clean: draftOf(deck), written: draft };
}

export function asStored(id: string, deck: OwnDeck | undefined): Opened {
  return { id, deck, draft: draftOf(deck), revision: deck?.revision, warnings: [] };
}

export const NOT_OPENED: EditorContext = {
  ...showing(asStored(FIRST_NEW_DRAFT_ID, undefined)),
  intake: NO_INTAKE,
};

export const isChanged = ({ draft, clean }: EditorContext): boolean => !isSameDraft(draft, clean);

/** Another tab has changed or deleted the deck since this draft began. */
export const isOvertaken = ({ id, deck, revision }: EditorContext): boolean =>
  !isNewDraftId(id) && (!deck || deck.revision !== revision);

export function afterSave(context: EditorContext, { deck, draft }: Saved): Partial<EditorContext> {
  const { id, name, revision } = deck;
  const isRenamedSince = context.draft.details.name !== draft.details.name;
  const isCopy = context.deck && id !== context.id;
  const settled = (each: Draft): Details => settledChoices(each.details, taken(each).rows);
  return {
    ...afterDetails(context, { ...settled(context.draft), ...(!isRenamedSince && { name }) }),
    id,
    deck,
    revision,
    clean: withDetails(draft, { ...settled(draft), name }),
    warnings: [],
    news: [{ key: isCopy ? 'savedCopy' : 'saved', values: { name } }],
  };
}
