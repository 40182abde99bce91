import { deckFileText, readDeckFile, type DeckReading } from '$lib/decks/share/file';
import { findUnplayable } from '$lib/decks/share/media';
import { decodeBlob } from '$lib/storage/decode';
import { saveFile } from '$lib/ui/share';
import { parseJson } from '$lib/storage/format';
import { LIMITS, MEGABYTE, type DeckContent } from '$lib/decks/model';

/** The limits, as the messages name them. */
export const LIMIT_VALUES = {
  pairs: LIMITS.pairs,
  sideLength: LIMITS.sideLength,
  listMegabytes: LIMITS.listBytes / MEGABYTE,
  pictureMegabytes: LIMITS.pictureBytes / MEGABYTE,
  deckMegabytes: LIMITS.deckFileBytes / MEGABYTE,
};

export async function openDeckFile(
  file: File,
): Promise<
  DeckReading | { fault: 'deckTooLarge' | 'unreadable' } | { fault: 'badMedia'; number: number }
> {
  if (file.size > LIMITS.deckFileBytes) return { fault: 'deckTooLarge' };
  const text = await decodeBlob(file).catch(() => undefined);
  if (text === undefined) return { fault: 'unreadable' };
  const data = parseJson(text);
  const isCutOff = data === undefined && text.trimStart().startsWith('{');
  const reading: DeckReading = isCutOff ? { fault: 'damagedDeck' } : readDeckFile(data);
  if ('fault' in reading) return reading;
  const index = await findUnplayable(reading.content.pairs);
  return index === undefined ? reading : { fault: 'badMedia', number: index + 1 };
}

/** Gives false, and no file, where the import would refuse it. */
export function exportDeck(deck: DeckContent): boolean {
  const file = new Blob([deckFileText(deck)], { type: 'application/json' });
  if (file.size > LIMITS.deckFileBytes) return false;
  saveFile(deck.name, 'json', file);
  return true;
}
