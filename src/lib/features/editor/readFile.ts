// Reads a file that the user has picked, dropped or pasted: a list, a deck file or a photo.
import { openDeckFile } from '$lib/features/my-decks/deckFiles';
import { detectFileKind } from '$lib/features/my-decks/fileKind';
import { parseListInput } from './draft';
import { getFileStem, openListFile } from './import/file';
import type { ImportResult } from './importing';
import { readPhoto } from './readPhoto';

async function readListFile(file: File, pageLanguage: string): Promise<ImportResult> {
  const opened = await openListFile(file, pageLanguage);
  if ('error' in opened) return opened;
  const listInput = { ...opened, stem: getFileStem(file) };
  const { error, entries, problems } = parseListInput(listInput);
  if (error) return { error: error === 'lineTooLong' ? error : 'tooManyPairs' };
  return entries.length || problems.length ? { listInput } : { error: 'emptyFile' };
}

export async function readFile(file: File, pageLanguage: string): Promise<ImportResult> {
  const kind = await detectFileKind(file);
  if (kind === 'list') return readListFile(file, pageLanguage);
  if (kind === 'deck') return openDeckFile(file);
  return kind === 'picture' ? readPhoto(file) : { error: kind };
}
