import { stopPlayback } from '$lib/audio/playback';
import { readRecording, readSoundFile, type Clip, type ClipError } from '$lib/audio/clip';
import { record, type MicrophoneError } from '$lib/audio/microphone';

type Outcome = Clip | { fault: MicrophoneError };

/** Only one side listens at a time. */
let microphone: AbortController | undefined;

/** Gets one side its sound, from the microphone or a file. A failure leaves the old one. */
export class SoundInput {
  step: 'idle' | 'asking' | 'recording' | 'reading' | 'added' | 'cut' = $state('idle');
  problem: { key: ClipError | MicrophoneError; file: string } | undefined = $state.raw();
  readonly #onsound: (sound: string) => void;
  /** What an earlier attempt still brings is dropped. */
  #attempt: AbortController | undefined;

  constructor(onsound: (sound: string) => void) {
    this.#onsound = onsound;
  }

  async record(): Promise<void> {
    microphone?.abort();
    const attempt = (microphone = this.#begin('asking'));
    const heard = await record(attempt.signal, () => {
      if (attempt === this.#attempt) this.step = 'recording';
    });
    if (attempt !== this.#attempt) return;
    if ('fault' in heard) return this.#end(attempt, heard);
    this.step = 'reading';
    this.#end(attempt, await readRecording(heard.blob), { isCut: heard.isCut });
  }

  stop(): void {
    this.#attempt?.abort();
  }

  async add(file: File): Promise<void> {
    const attempt = this.#begin('reading');
    this.#end(attempt, await readSoundFile(file), { file: file.name });
  }

  reset(): void {
    this.stop();
    stopPlayback();
    this.#attempt = this.problem = undefined;
    this.step = 'idle';
  }

  #begin(step: 'asking' | 'reading'): AbortController {
    this.reset();
    this.step = step;
    return (this.#attempt = new AbortController());
  }

  #end(attempt: AbortController, outcome: Outcome, { file = '', isCut = false } = {}): void {
    if (attempt !== this.#attempt) return;
    if ('fault' in outcome) {
      this.step = 'idle';
      this.problem = { key: outcome.fault, file };
    } else {
      this.step = isCut ? 'cut' : 'added';
      this.#onsound(outcome.sound);
    }
  }
}
