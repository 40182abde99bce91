// A deck in a link's fragment is `<version>.<checksum>.<deflated JSON as base64url>`.
import { parseJson } from '../storage/format';
import { readDeckContent } from './deckFile';
import { deflate, getChecksum, inflateWithinLimit } from './linkEncoding';
import { canFitInLink, getDeckContent } from './ownDeck';
import type { DeckContent } from './schema';

/** Each version only added optional fields, so one schema reads all of them. */
const VERSION = 3;

export type DeckLinkError = 'linkIncomplete' | 'linkTooLarge' | 'linkNewer';
type UnpackResult = { content: DeckContent } | { error: DeckLinkError };

export async function packDeck(content: DeckContent): Promise<string> {
  const data = await deflate(JSON.stringify(getDeckContent(content)));
  return [VERSION, getChecksum(data), data].join('.');
}

export async function unpackDeck(packed: string): Promise<UnpackResult> {
  const [version, checksum, rest = ''] = packed.split('.');
  if (Number(version) > VERSION) return { error: 'linkNewer' };
  // A chat app may include the bracket or comma that follows a link.
  const data = /^[\w-]*/.exec(rest)![0];
  if (checksum !== getChecksum(data)) return { error: 'linkIncomplete' };
  try {
    const text = await inflateWithinLimit(data);
    if (text === undefined) return { error: 'linkTooLarge' };
    const result = readDeckContent(parseJson(text));
    if ('content' in result)
      return canFitInLink(result.content) ? result : { error: 'linkIncomplete' };
    return { error: result.error === 'tooManyPairs' ? 'linkTooLarge' : 'linkIncomplete' };
  } catch {
    return { error: 'linkIncomplete' };
  }
}
