import { hash } from '../../game/random';
import { parseJson } from '../../storage/format';
import { MEGABYTE, versionFor, type DeckContent } from '../model';
import { contentOf, fitsLink } from '../own';
import { fromBase64Url, toBase64Url } from './base64url';
import { readDeckContent } from './file';

const VERSION = 3;

/** About twice what the largest word deck needs. */
const INFLATED_CAP = MEGABYTE;

/** Deflate grows a thousandfold at most, so a step overshoots the cap by little. */
const STEP_BYTES = 1024;

export type LinkFault = 'linkIncomplete' | 'linkTooLarge' | 'linkNewer';
export type Unpacked = { content: DeckContent } | { fault: LinkFault };

const checksumOf = (data: string): string => (hash(data, 1) >>> 0).toString(36);

/** `<version>.<checksum>.<deflated JSON as base64url>`, for a link's fragment. */
export async function packDeck(content: DeckContent): Promise<string> {
  const json = new Response(JSON.stringify(contentOf(content))).body!;
  const deflated = new Response(json.pipeThrough(new CompressionStream('deflate-raw')));
  const data = toBase64Url(new Uint8Array(await deflated.arrayBuffer()));
  return [versionFor(content), checksumOf(data), data].join('.');
}

/** A browser inflates all that it is handed at once, so it is handed little at a time. */
function inSteps(bytes: Uint8Array): ReadableStream<BufferSource> {
  let start = 0;
  return new ReadableStream({
    pull(stream) {
      if (start >= bytes.length) stream.close();
      else stream.enqueue(bytes.slice(start, (start += STEP_BYTES)));
    },
  });
}

/** Undefined once the cap is passed. Rejects on data that is not deflate. */
async function inflateCapped(bytes: Uint8Array): Promise<string | undefined> {
  const reader = inSteps(bytes).pipeThrough(new DecompressionStream('deflate-raw')).getReader();
  const decoder = new TextDecoder();
  let text = '';
  let size = 0;
  for (;;) {
    const { value: chunk } = await reader.read();
    if (!chunk) return text;
    size += chunk.length;
    if (size > INFLATED_CAP) return reader.cancel().then(() => undefined);
    text += decoder.decode(chunk, { stream: true });
  }
}

export async function unpackDeck(packed: string): Promise<Unpacked> {
  const [version, checksum, rest = ''] = packed.split('.');
  if (Number(version) > VERSION) return { fault: 'linkNewer' };
  // A chat app may take the bracket or comma after a link for part of it.
  const data = /^[\w-]*/.exec(rest)![0];
  if (checksum !== checksumOf(data)) return { fault: 'linkIncomplete' };
  try {
    const text = await inflateCapped(fromBase64Url(data));
    if (text === undefined) return { fault: 'linkTooLarge' };
    const reading = readDeckContent(parseJson(text));
    if ('content' in reading)
      return fitsLink(reading.content) ? reading : { fault: 'linkIncomplete' };
    return { fault: reading.fault === 'tooManyPairs' ? 'linkTooLarge' : 'linkIncomplete' };
  } catch {
    return { fault: 'linkIncomplete' };
  }
}
