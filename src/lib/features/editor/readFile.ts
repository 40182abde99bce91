import { openListFile } from './import/file';
import { openDeckFile } from '$lib/features/my-decks/deckFiles';
import { listOf } from './box';
import { detectFileKind } from '$lib/features/my-decks/fileKind';
import type { Delivery } from './importing';
import { readPhoto, stemOf } from './photo';

async function readListFile(file: File, language: string): Promise<Delivery> {
  const opened = await openListFile(file, language);
  if ('fault' in opened) return opened;
  const box = { ...opened, stem: stemOf(file) };
  const { fault, entries, problems } = listOf(box);
  if (fault) return { fault: fault === 'lineTooLong' ? fault : 'tooManyPairs' };
  return entries.length || problems.length ? { box } : { fault: 'emptyFile' };
}

/** What is in a file, whatever it is called. `language` is that of the page. */
export async function readFile(file: File, language: string): Promise<Delivery> {
  const kind = await detectFileKind(file);
  if (kind === 'list') return readListFile(file, language);
  if (kind === 'deck') return openDeckFile(file);
  if (kind !== 'picture') return { fault: kind };
  const photo = await readPhoto(file);
  return 'fault' in photo ? photo : { photo };
}
