import {
  writeDeckFile,
  readDeckFile,
  type DeckReadResult,
  findUnplayablePair,
} from '$lib/decks/deckFile';
import { decodeBlob } from '$lib/storage/decode';
import { downloadFile } from '$lib/ui/share';
import { parseJson } from '$lib/storage/format';
import { LIMITS, MEGABYTE, type DeckContent } from '$lib/decks/schema';

/** The limits, under the names and in the units that the messages use. */
export const LIMIT_MESSAGE_VALUES = {
  pairs: LIMITS.pairs,
  sideLength: LIMITS.sideLength,
  nameLength: LIMITS.nameLength,
  instructionLength: LIMITS.instructionLength,
  listMegabytes: LIMITS.listBytes / MEGABYTE,
  pictureMegabytes: LIMITS.pictureBytes / MEGABYTE,
  deckMegabytes: LIMITS.deckFileBytes / MEGABYTE,
};

/** `number` is the number of the pair, counted from 1. */
type FileError = { error: 'deckTooLarge' | 'unreadable' } | { error: 'badMedia'; number: number };

export async function openDeckFile(file: File): Promise<DeckReadResult | FileError> {
  if (file.size > LIMITS.deckFileBytes) return { error: 'deckTooLarge' };
  const text = await decodeBlob(file).catch(() => undefined);
  if (text === undefined) return { error: 'unreadable' };
  const data = parseJson(text);
  const isTruncated = data === undefined && text.trimStart().startsWith('{');
  const result: DeckReadResult = isTruncated ? { error: 'damagedDeck' } : readDeckFile(data);
  if ('error' in result) return result;
  const index = await findUnplayablePair(result.content.pairs);
  return index === undefined ? result : { error: 'badMedia', number: index + 1 };
}

/** Downloads the deck as a file. Returns false instead if the file would be too large to import. */
export function exportDeck(deck: DeckContent): boolean {
  const file = new Blob([writeDeckFile(deck)], { type: 'application/json' });
  if (file.size > LIMITS.deckFileBytes) return false;
  downloadFile(deck.name, 'json', file);
  return true;
}
