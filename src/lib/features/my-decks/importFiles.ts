import type { deckTexts } from '$messages/deck';
import type { editorTexts } from '$messages/editor';
import type { OwnDeck } from '$lib/decks/model';
import { arrivalOf } from '$lib/decks/share/arrival';
import { offerFor } from './receivedDecks';
import type { DeckStore } from './deckStore';
import { openEditorWith } from '$lib/features/editor/arrival';
import type { Values } from '$lib/i18n/message';
import type { KeyOf } from '$lib/i18n/translate';
import { LIMIT_VALUES, openDeckFile } from './deckFiles';
import { kindOf } from '$lib/features/editor/fileKind';

export interface News {
  key: KeyOf<typeof deckTexts | typeof editorTexts>;
  values?: Values;
  isAlert?: boolean;
  /** A deck that corrects a kept one. It is offered, and not added. */
  correction?: OwnDeck;
}

function refusal(key: News['key'], file: File, number: number = 0): News {
  return { key, values: { ...LIMIT_VALUES, file: file.name, number }, isAlert: true };
}

async function importDeck(file: File, store: DeckStore): Promise<News> {
  const reading = await openDeckFile(file);
  if ('fault' in reading) {
    return refusal(reading.fault, file, 'number' in reading ? reading.number : undefined);
  }
  const { own, isKept } = arrivalOf(reading.content, await store.list());
  const imported: News = { key: 'imported', values: { name: own.name } };
  if (isKept) return imported;
  if ((await offerFor(own)).kind === 'update') return { ...imported, correction: own };
  const outcome = await store.add([{ ...own, revision: Date.now() }]);
  return outcome === 'saved' ? imported : refusal('notSaved', file);
}

/** Deck files join the list. Lists and photos go to the editor, where they become a deck. */
export async function importFiles(files: readonly File[], store: DeckStore): Promise<News[]> {
  const news: News[] = [];
  const notImported: File[] = [];
  let needsEditor = false;
  for (const file of files) {
    const kind = await kindOf(file);
    if (kind === 'list' || kind === 'picture') {
      needsEditor = true;
      notImported.push(file);
      continue;
    }
    const result = kind === 'deck' ? await importDeck(file, store) : refusal(kind, file);
    news.push(result);
    if (result.isAlert) notImported.push(file);
  }
  // The refused files go along, so that the editor names them in place of this page.
  if (needsEditor) await openEditorWith(notImported);
  return news;
}
