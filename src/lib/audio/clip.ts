import { LIMITS, MEGABYTE } from '../decks/schema';

/** Five seconds at studio quality stay below it. */
export const MAX_FILE_MEGABYTES = 10;

/** An MP3 of five seconds decodes to a little more. */
const PADDING_SECONDS = 0.1;
/** A file's header may only estimate its length. */
const SURELY_TOO_LONG_SECONDS = 30;
const HEADER_WAIT_MS = 2000;
/** Less is a double tap on Record, which must not replace a good sound. */
const SHORTEST_TAKE_SECONDS = 0.3;

export type ClipError = 'tooLarge' | 'tooLong' | 'notASound' | 'silent';
export type Clip = { sound: string } | { fault: ClipError };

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
  const samples = trimAndNormalise(mixToMono(channels));
  return samples ? { sound: createWavUrl(samples) } : { fault: 'silent' };
}

export async function readSoundFile(file: Blob): Promise<Clip> {
  if (file.size > MAX_FILE_MEGABYTES * MEGABYTE) return { fault: 'tooLarge' };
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

/** Enough to tell "s" from "f", at 44 KB a second. */
export const SAMPLE_RATE = 22_050;

const HEADER_BYTES = 44;

/** Mono 16-bit WAV as a data address: the one format that every engine plays. */
export function createWavUrl(samples: Float32Array): string {
  const bytes = new Uint8Array(HEADER_BYTES + samples.length * 2);
  const view = new DataView(bytes.buffer);
  const writeText = (at: number, text: string): void =>
    bytes.set(new TextEncoder().encode(text), at);

  writeText(0, 'RIFF');
  view.setUint32(4, bytes.length - 8, true);
  writeText(8, 'WAVEfmt ');
  view.setUint32(16, 16, true); // bytes of this chunk
  view.setUint16(20, 1, true); // PCM
  view.setUint16(22, 1, true); // channels
  view.setUint32(24, SAMPLE_RATE, true);
  view.setUint32(28, SAMPLE_RATE * 2, true); // bytes a second
  view.setUint16(32, 2, true); // bytes a sample
  view.setUint16(34, 16, true); // bits a sample
  writeText(36, 'data');
  view.setUint32(40, samples.length * 2, true);
  samples.forEach((sample, index) =>
    view.setInt16(HEADER_BYTES + index * 2, Math.round(sample * 0x7fff), true),
  );

  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return `data:audio/wav;base64,${btoa(binary)}`;
}

/** Below this peak there is only the hiss of a muted microphone. */
const SILENCE = 0.002;
/** Of the peak: above the noise of a room. */
const QUIET = 0.05;
/** Keeps a soft "f" at either end of a word. */
const MARGIN_SAMPLES = SAMPLE_RATE / 5;
const LOUDNESS = 0.9;
const MOST_GAIN = 10;

export function mixToMono(channels: readonly Float32Array[]): Float32Array {
  return channels[0].map(
    (_, index) => channels.reduce((sum, channel) => sum + channel[index], 0) / channels.length,
  );
}

/**
 * Without the quiet at either end, so that it sounds as the card turns, and as loud as the other
 * cards. Undefined where there is nothing to hear.
 */
export function trimAndNormalise(samples: Float32Array): Float32Array | undefined {
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  if (!(peak >= SILENCE)) return undefined;
  const isHeard = (sample: number): boolean => Math.abs(sample) > peak * QUIET;
  const start = Math.max(0, samples.findIndex(isHeard) - MARGIN_SAMPLES);
  const end = samples.findLastIndex(isHeard) + 1 + MARGIN_SAMPLES;
  const gain = Math.min(MOST_GAIN, LOUDNESS / peak);
  return samples.subarray(start, end).map((sample) => sample * gain);
}
