import type { deckTexts } from '$messages/deck';
import type { editorTexts } from '$messages/editor';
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

/** Adds deck files to the stored decks, and opens lists and photos in the editor. */
export async function importFiles(files: readonly File[]): Promise<ImportMessage[]> {
  const messages: ImportMessage[] = [];
  const notImported: File[] = [];
  let needsEditor = false;
  for (const file of files) {
    const kind = await detectFileKind(file);
    if (kind === 'list' || kind === 'picture') {
      needsEditor = true;
      notImported.push(file);
      continue;
    }
    const result = kind === 'deck' ? await importDeck(file) : createError(kind, file);
    messages.push(result);
    if (result.isAlert) notImported.push(file);
  }
  // Rejected files are passed on too, because the user leaves this page and the editor shows errors.
  if (needsEditor) await openEditor(notImported);
  return messages;
}
