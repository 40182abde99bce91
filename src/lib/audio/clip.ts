// Converts a sound file or a recording to a short WAV clip with a standard volume.

/** Five seconds at studio quality are smaller than this. */
export const MAX_FILE_MEGABYTES = 10;

/** MP3 adds padding, so a file decodes to slightly more than its stated length. */
const PADDING_SECONDS = 0.1;
/** This is well above any clip's length, because a file's header may only give an estimate. */
const SURELY_TOO_LONG_SECONDS = 30;
const METADATA_TIMEOUT_MS = 2000;
/** A shorter recording comes from a double tap on Record, and must not replace a good sound. */
const MIN_RECORDING_SECONDS = 0.3;

export type ClipError = 'tooLarge' | 'tooLong' | 'notASound' | 'silent';
export type Clip = { sound: string } | { error: ClipError };

/** Checks the header before decoding: a small file can hold an hour, which decodes to gigabytes. */
async function isSurelyTooLong(file: Blob): Promise<boolean> {
  const probe = new Audio(URL.createObjectURL(file));
  await new Promise((resolve) => {
    probe.onloadedmetadata = probe.onerror = resolve;
    setTimeout(resolve, METADATA_TIMEOUT_MS);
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

function createClip(audio: AudioBuffer, maxSeconds: number): Clip {
  const channels = Array.from({ length: audio.numberOfChannels }, (_, channel) =>
    audio.getChannelData(channel).subarray(0, maxSeconds * SAMPLE_RATE),
  );
  const samples = trimAndNormalise(mixToMono(channels));
  return samples ? { sound: createWavUrl(samples) } : { error: 'silent' };
}

export async function readSoundFile(file: Blob, maxSeconds: number): Promise<Clip> {
  if (file.size > MAX_FILE_MEGABYTES * 1024 * 1024) return { error: 'tooLarge' };
  if (await isSurelyTooLong(file)) return { error: 'tooLong' };
  const audio = await decode(file);
  if (!audio) return { error: 'notASound' };
  if (audio.duration > maxSeconds + PADDING_SECONDS) return { error: 'tooLong' };
  return createClip(audio, maxSeconds);
}

export async function readRecording(recording: Blob, maxSeconds: number): Promise<Clip> {
  const audio = await decode(recording);
  return audio && audio.duration >= MIN_RECORDING_SECONDS
    ? createClip(audio, maxSeconds)
    : { error: 'silent' };
}

/** This rate is enough to tell "s" from "f", and takes 44 KB a second. */
export const SAMPLE_RATE = 22_050;

const HEADER_BYTES = 44;

/** Returns a data URL of mono 16-bit WAV, the one format that every browser plays. */
export function createWavUrl(samples: Float32Array): string {
  const bytes = new Uint8Array(HEADER_BYTES + samples.length * 2);
  const view = new DataView(bytes.buffer);
  const writeText = (offset: number, text: string): void =>
    bytes.set(new TextEncoder().encode(text), offset);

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

/** A clip with a lower peak holds only the hiss of a muted microphone. */
const SILENT_PEAK = 0.002;
/** Samples below this fraction of the peak count as background noise. */
const QUIET_RATIO = 0.05;
/** Trimming leaves this margin, so that a soft "f" at either end of a word is not lost. */
const MARGIN_SAMPLES = SAMPLE_RATE / 5;
const TARGET_PEAK = 0.9;
const MAX_GAIN = 10;

export function mixToMono(channels: readonly Float32Array[]): Float32Array {
  return channels[0].map(
    (_, index) => channels.reduce((sum, channel) => sum + channel[index], 0) / channels.length,
  );
}

/**
 * Removes the silence at both ends, so that the clip is heard at once, and scales it to a standard
 * volume. Returns undefined if it is all silence.
 */
export function trimAndNormalise(samples: Float32Array): Float32Array | undefined {
  const peak = samples.reduce((max, sample) => Math.max(max, Math.abs(sample)), 0);
  if (!(peak >= SILENT_PEAK)) return undefined;
  const isHeard = (sample: number): boolean => Math.abs(sample) > peak * QUIET_RATIO;
  const start = Math.max(0, samples.findIndex(isHeard) - MARGIN_SAMPLES);
  const end = samples.findLastIndex(isHeard) + 1 + MARGIN_SAMPLES;
  const gain = Math.min(MAX_GAIN, TARGET_PEAK / peak);
  return samples.subarray(start, end).map((sample) => sample * gain);
}
