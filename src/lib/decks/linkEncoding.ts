// Compresses text and encodes it as base64url, so that it fits in a link.
import { hash } from '../game/random';

/** About twice the size of the largest deck without photos or sounds. */
const MAX_INFLATED_BYTES = 1024 * 1024;
/** Deflated data expands about 1000 times at most, so one slice adds no more than a megabyte. */
const SLICE_BYTES = 1024;

export function toBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Accepts plain base64 too. Throws on any other text. */
export function fromBase64Url(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = new Uint8Array(binary.length);
  // A loop is many times faster than `Uint8Array.from`, which matters for 50 MB of photos.
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** Links and stored keys contain this checksum, so its formula must never change. */
export const getChecksum = (data: string): string => (hash(data, 1) >>> 0).toString(36);

export async function deflate(text: string): Promise<string> {
  const stream = new Response(text).body!.pipeThrough(new CompressionStream('deflate-raw'));
  return toBase64Url(new Uint8Array(await new Response(stream).arrayBuffer()));
}

/** A browser inflates each piece of input in full, so only small slices let us stop at the limit. */
function streamSlices(bytes: Uint8Array): ReadableStream<BufferSource> {
  let start = 0;
  return new ReadableStream({
    pull(stream) {
      if (start >= bytes.length) stream.close();
      else stream.enqueue(bytes.slice(start, (start += SLICE_BYTES)));
    },
  });
}

/** Returns undefined if the text is over the size limit. Rejects if the data is damaged. */
export async function inflateWithinLimit(data: string): Promise<string | undefined> {
  const slices = streamSlices(fromBase64Url(data));
  const reader = slices.pipeThrough(new DecompressionStream('deflate-raw')).getReader();
  const decoder = new TextDecoder();
  let text = '';
  let size = 0;
  for (;;) {
    const { value: chunk } = await reader.read();
    if (!chunk) return text;
    size += chunk.length;
    if (size > MAX_INFLATED_BYTES) return reader.cancel().then(() => undefined);
    text += decoder.decode(chunk, { stream: true });
  }
}
