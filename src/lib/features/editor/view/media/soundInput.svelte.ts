import { readRecording, readSoundFile, type Clip, type ClipError } from '$lib/audio/clip';
import { record, type MicrophoneError } from '$lib/audio/microphone';
import { stopPlayback } from '$lib/audio/playback';
import { LIMITS } from '$lib/decks/schema';

/** Shared by all instances, so that starting a recording stops the one that is running. */
let activeRecording: AbortController | undefined;

/** Gets a sound from the microphone or from a file. After a failure, the old sound stays. */
export class SoundInput {
  /** 'asking' waits for permission. 'cut' is like 'added', but the time limit ended the recording. */
  status: 'idle' | 'asking' | 'recording' | 'reading' | 'added' | 'cut' = $state('idle');
  error: { key: ClipError | MicrophoneError; file: string } | undefined = $state.raw();
  readonly #onsound: (sound: string) => void;
  /** The latest attempt. Results of earlier attempts are ignored. */
  #attempt: AbortController | undefined;

  constructor(onsound: (sound: string) => void) {
    this.#onsound = onsound;
  }

  async record(): Promise<void> {
    activeRecording?.abort();
    const attempt = (activeRecording = this.#begin('asking'));
    const recording = await record(attempt.signal, LIMITS.soundSeconds, () => {
      if (attempt === this.#attempt) this.status = 'recording';
    });
    if (attempt !== this.#attempt) return;
    if ('error' in recording) return this.#finish(attempt, recording);
    this.status = 'reading';
    const clip = await readRecording(recording.blob, LIMITS.soundSeconds);
    this.#finish(attempt, clip, { isCut: recording.isCut });
  }

  stop(): void {
    this.#attempt?.abort();
  }

  async addFile(file: File): Promise<void> {
    const attempt = this.#begin('reading');
    this.#finish(attempt, await readSoundFile(file, LIMITS.soundSeconds), { file: file.name });
  }

  reset(): void {
    this.stop();
    stopPlayback();
    this.#attempt = this.error = undefined;
    this.status = 'idle';
  }

  #begin(status: 'asking' | 'reading'): AbortController {
    this.reset();
    this.status = status;
    return (this.#attempt = new AbortController());
  }

  #finish(
    attempt: AbortController,
    result: Clip | { error: MicrophoneError },
    { file = '', isCut = false } = {},
  ): void {
    if (attempt !== this.#attempt) return;
    if ('error' in result) {
      this.status = 'idle';
      this.error = { key: result.error, file };
    } else {
      this.status = isCut ? 'cut' : 'added';
      this.#onsound(result.sound);
    }
  }
}
