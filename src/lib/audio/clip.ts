import { LIMITS, MEGABYTE } from '../decks/model';
import { mixedDown, tidied } from './tidy';
import { SAMPLE_RATE, wavAddress } from './wav';

/** Five seconds at studio quality stay below it. */
export const MOST_FILE_MEGABYTES = 10;

/** An MP3 of five seconds decodes to a little more. */
const PADDING_SECONDS = 0.1;
/** A file's header may only estimate its length. */
const SURELY_TOO_LONG_SECONDS = 30;
const HEADER_WAIT_MS = 2000;
/** Less is a double tap on Record, which must not replace a good sound. */
const SHORTEST_TAKE_SECONDS = 0.3;

export type ClipFault = 'tooLarge' | 'tooLong' | 'notASound' | 'silent';
export type Clip = { sound: string } | { fault: ClipFault };

/** Asked first, because a small file can hold an hour, which would take gigabytes to decode. */
async function isSurelyTooLong(file: Blob): Promise<boolean> {
  const probe = new Audio(URL.createObjectURL(file));
  await new Promise((resolve) => {
    probe.onloadedmetadata = probe.onerror = resolve;
    setTimeout(resolve, HEADER_WAIT_MS);
  });
  URL.revokeObjectURL(probe.src);
  return Number.isFinite(probe.duration) && probe.duration > SURELY_TOO_LONG_SECONDS;
}

async function decode(blob: Blob): Promise<AudioBuffer | undefined> {
  try {
    // Decoding converts to the context's sample rate.
    return await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(
      await blob.arrayBuffer(),
    );
  } catch {
    return undefined;
  }
}

function clipOf(audio: AudioBuffer): Clip {
  const channels = Array.from({ length: audio.numberOfChannels }, (_, channel) =>
    audio.getChannelData(channel).subarray(0, LIMITS.soundSeconds * SAMPLE_RATE),
  );
  const samples = tidied(mixedDown(channels));
  return samples ? { sound: wavAddress(samples) } : { fault: 'silent' };
}

export async function readSoundFile(file: Blob): Promise<Clip> {
  if (file.size > MOST_FILE_MEGABYTES * MEGABYTE) return { fault: 'tooLarge' };
  if (await isSurelyTooLong(file)) return { fault: 'tooLong' };
  const audio = await decode(file);
  if (!audio) return { fault: 'notASound' };
  if (audio.duration > LIMITS.soundSeconds + PADDING_SECONDS) return { fault: 'tooLong' };
  return clipOf(audio);
}

export async function readRecording(recording: Blob): Promise<Clip> {
  const audio = await decode(recording);
  return audio && audio.duration >= SHORTEST_TAKE_SECONDS ? clipOf(audio) : { fault: 'silent' };
}
