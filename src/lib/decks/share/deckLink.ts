import { parseJson } from '../../storage/format';
import { versionFor, type DeckContent } from '../model';
import { contentOf, fitsLink } from '../own';
import { readDeckContent } from './file';
import { checksumOf, deflate, inflateCapped } from './packing';

const VERSION = 3;

export type LinkFault = 'linkIncomplete' | 'linkTooLarge' | 'linkNewer';
export type Unpacked = { content: DeckContent } | { fault: LinkFault };

/** `<version>.<checksum>.<deflated JSON as base64url>`, for a link's fragment. */
export async function packDeck(content: DeckContent): Promise<string> {
  const data = await deflate(JSON.stringify(contentOf(content)));
  return [versionFor(content), checksumOf(data), data].join('.');
}

export async function unpackDeck(packed: string): Promise<Unpacked> {
  const [version, checksum, rest = ''] = packed.split('.');
  if (Number(version) > VERSION) return { fault: 'linkNewer' };
  // A chat app may take the bracket or comma after a link for part of it.
  const data = /^[\w-]*/.exec(rest)![0];
  if (checksum !== checksumOf(data)) return { fault: 'linkIncomplete' };
  try {
    const text = await inflateCapped(data);
    if (text === undefined) return { fault: 'linkTooLarge' };
    const reading = readDeckContent(parseJson(text));
    if ('content' in reading)
      return fitsLink(reading.content) ? reading : { fault: 'linkIncomplete' };
    return { fault: reading.fault === 'tooManyPairs' ? 'linkTooLarge' : 'linkIncomplete' };
  } catch {
    return { fault: 'linkIncomplete' };
  }
}
