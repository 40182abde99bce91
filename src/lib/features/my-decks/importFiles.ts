import type { deckTexts } from '$messages/deck';
import type { editorTexts } from '$messages/editor';
import { isSameDeckName } from '$lib/decks/ownDeck';
import type { OwnDeck } from '$lib/decks/schema';
import { resolveReceivedDeck } from '$lib/decks/received';
import { findSaveOffer } from './receivedDecks';
import { addDecks, tryListDecks } from './deckStore';
import { openEditor } from './editorLinks';
import type { MessageValues } from '$lib/i18n/format';
import type { MessageKey } from '$lib/i18n/translate';
import { LIMIT_MESSAGE_VALUES, openDeckFile } from './deckFiles';
import { detectFileKind } from './fileKind';

export interface ImportMessage {
  key: MessageKey<typeof deckTexts | typeof editorTexts>;
  values?: MessageValues;
  isAlert?: boolean;
  /** A newer version of a stored deck. It is not added until the user accepts an offer. */
  newerDeck?: OwnDeck;
}

function createError(key: ImportMessage['key'], file: File, number: number = 0): ImportMessage {
  return { key, values: { ...LIMIT_MESSAGE_VALUES, file: file.name, number }, isAlert: true };
}

async function importDeck(file: File): Promise<ImportMessage> {
  const result = await openDeckFile(file);
  if ('error' in result) {
    return createError(result.error, file, 'number' in result ? result.number : undefined);
  }
  const { own, isSaved } = resolveReceivedDeck(result.content, await tryListDecks());
  const imported: ImportMessage = { key: 'imported', values: { name: own.name } };
  if (isSaved) return imported;
  if ((await findSaveOffer(own)).kind === 'update') return { ...imported, newerDeck: own };
  const outcome = await addDecks([{ ...own, revision: Date.now() }]);
  return outcome === 'saved' ? imported : createError('notSaved', file);
}

/** Returns the deck that the file is named after. Of several, it returns the one saved last. */
async function findDeckNamedLike(file: File): Promise<OwnDeck | undefined> {
  const decks = (await tryListDecks()).sort((a, b) => b.revision - a.revision);
  const findDeck = (name: string): OwnDeck | undefined =>
    decks.find((deck) => isSameDeckName(deck.name, name));
  const stem = file.name.replace(/\.\w+$/, '');
  // A browser adds a number such as "(1)" when the same file is downloaded again.
  return findDeck(stem) ?? findDeck(stem.replace(/\(\d+\)$/, ''));
}

/** Holds the messages of an import during the navigation to the editor, which then shows them. */
let messagesForEditor: ImportMessage[] = [];

export const takeImportMessages = (): ImportMessage[] => messagesForEditor.splice(0);

/**
 * Adds deck files to the stored decks, and opens lists and photos in the editor. A single list
 * that is named after a deck opens in that deck, where the user can replace its pairs.
 */
export async function importFiles(files: readonly File[]): Promise<ImportMessage[]> {
  const messages: ImportMessage[] = [];
  const editorFiles: File[] = [];
  let hasPicture = false;
  for (const file of files) {
    const kind = await detectFileKind(file);
    hasPicture ||= kind === 'picture';
    if (kind === 'list' || kind === 'picture') editorFiles.push(file);
    else messages.push(kind === 'deck' ? await importDeck(file) : createError(kind, file));
  }
  if (!editorFiles.length) return messages;
  const isSingleList = editorFiles.length === 1 && !hasPicture;
  const deck = isSingleList ? await findDeckNamedLike(editorFiles[0]) : undefined;
  messagesForEditor = messages;
  await openEditor(editorFiles, deck?.id);
  return [];
}
