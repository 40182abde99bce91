export type Cue = 'flip' | 'match' | 'miss' | 'calmMiss' | 'hint' | 'win';

/** In Hz. */
const TUNES: Record<Cue, number[]> = {
  flip: [440],
  match: [659, 880],
  miss: [262, 220],
  // Level, where a falling tune would say "wrong".
  calmMiss: [392, 392],
  hint: [784, 988, 784],
  win: [523, 659, 784, 1047],
};

const NOTE_SECONDS = 0.1;
const VOLUME = 0.15;
/** The major scale in semitones. Any higher would be shrill. */
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12];

/** Plays one tune at a time: a new one cuts off the last. */
export class Tones {
  #audio: AudioContext | undefined;
  #playing: OscillatorNode | undefined;

  /** `step` moves the tune up the scale. */
  play(cue: Cue, step: number = 0): void {
    if (typeof AudioContext === 'undefined') return;
    const audio = (this.#audio ??= new AudioContext());
    void audio.resume().catch(() => {});
    this.#playing?.stop();

    const voice = audio.createOscillator();
    const envelope = audio.createGain();
    voice.type = 'triangle';
    const pitch = 2 ** (SCALE[Math.min(step, SCALE.length - 1)] / 12);
    TUNES[cue].forEach((frequency, note) => {
      const start = audio.currentTime + note * NOTE_SECONDS;
      voice.frequency.setValueAtTime(frequency * pitch, start);
      envelope.gain.setValueAtTime(VOLUME, start);
      envelope.gain.exponentialRampToValueAtTime(0.001, start + NOTE_SECONDS);
    });
    voice.connect(envelope).connect(audio.destination);
    voice.start();
    voice.stop(audio.currentTime + TUNES[cue].length * NOTE_SECONDS);
    this.#playing = voice;
  }

  close(): void {
    void this.#audio?.close();
    this.#audio = this.#playing = undefined;
  }
}
