import type { deckTexts } from '$messages/deck';
import type { editorTexts } from '$messages/editor';
import type { DeckList } from '$lib/site/decks/deckList.svelte';
import { openFilesInEditor } from '$lib/editor/arrival';
import type { Values } from '$lib/text/message';
import type { KeyOf } from '$lib/text/translate';
import { LIMIT_VALUES, openDeckFile } from '$lib/site/decks/deckFiles';
import { kindOf } from '$lib/editor/view/fileKind';

export interface News {
  key: KeyOf<typeof deckTexts | typeof editorTexts>;
  values?: Values;
  isAlert?: boolean;
}

function refusal(key: News['key'], file: File, number: number = 0): News {
  return { key, values: { ...LIMIT_VALUES, file: file.name, number }, isAlert: true };
}

async function importDeck(file: File, list: DeckList): Promise<News> {
  const reading = await openDeckFile(file);
  if ('fault' in reading) {
    return refusal(reading.fault, file, 'number' in reading ? reading.number : undefined);
  }
  return (await list.add(reading.content)) === 'saved'
    ? { key: 'imported', values: { name: reading.content.name } }
    : refusal('notSaved', file);
}

/** Deck files join the list. Lists and photos go to the editor, where they become a deck. */
export async function importFiles(files: readonly File[], list: DeckList): Promise<News[]> {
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
    const result = kind === 'deck' ? await importDeck(file, list) : refusal(kind, file);
    news.push(result);
    if (result.isAlert) notImported.push(file);
  }
  // The refused files go along, so that the editor names them in place of this page.
  if (needsEditor) await openFilesInEditor(notImported);
  return news;
}
