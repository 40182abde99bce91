// Text as it travels in a link: deflated, as base64url.
import { hash } from '../../game/random';
import { MEGABYTE } from '../model';
import { fromBase64Url, toBase64Url } from './base64url';

/** About twice what the largest word deck needs. */
const INFLATED_CAP = MEGABYTE;

/** Deflate grows a thousandfold at most, so a step overshoots the cap by little. */
const STEP_BYTES = 1024;

export const checksumOf = (data: string): string => (hash(data, 1) >>> 0).toString(36);

export async function deflate(text: string): Promise<string> {
  const stream = new Response(text).body!.pipeThrough(new CompressionStream('deflate-raw'));
  return toBase64Url(new Uint8Array(await new Response(stream).arrayBuffer()));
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
export async function inflateCapped(data: string): Promise<string | undefined> {
  const bytes = fromBase64Url(data);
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
