import { LIMITS, type Pair, type Side } from '../model';
import { fromBase64Url } from './base64url';

/** The lowest that every engine decodes to. */
const SAMPLE_RATE = 8000;

/** An encoder may pad a clip of the longest length. */
const SPARE_SECONDS = 0.5;

const bytesOf = (address: string): ArrayBuffer => fromBase64Url(address.split(',')[1]).buffer;

async function isPlayable(side: Side): Promise<boolean> {
  if (typeof side === 'string') return true;
  if (side.picture) (await createImageBitmap(new Blob([bytesOf(side.picture)]))).close();
  if (!side.sound) return true;
  const clip = await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(
    bytesOf(side.sound),
  );
  return clip.duration <= LIMITS.soundSeconds + SPARE_SECONDS;
}

/** The index of the first pair with a picture or sound that no card could show or play. */
export async function findUnplayable(pairs: readonly Pair[]): Promise<number | undefined> {
  for (const [index, pair] of pairs.entries()) {
    const results = await Promise.all(pair.map((side) => isPlayable(side).catch(() => false)));
    if (results.includes(false)) return index;
  }
}
