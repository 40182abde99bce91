const NOTE_SECONDS = 0.1;
const VOLUME = 0.15;

/** Plays short tunes, one at a time: a new tune stops the previous one. */
export class TonePlayer {
  #audio: AudioContext | undefined;
  #playing: OscillatorNode | undefined;

  /** `notes` are frequencies in Hz. `semitones` raises all of them. */
  play(notes: readonly number[], semitones: number): void {
    if (typeof AudioContext === 'undefined') return;
    const audio = (this.#audio ??= new AudioContext());
    void audio.resume().catch(() => {});
    this.#playing?.stop();

    const oscillator = audio.createOscillator();
    const envelope = audio.createGain();
    oscillator.type = 'triangle';
    const pitch = 2 ** (semitones / 12);
    notes.forEach((frequency, note) => {
      const start = audio.currentTime + note * NOTE_SECONDS;
      oscillator.frequency.setValueAtTime(frequency * pitch, start);
      envelope.gain.setValueAtTime(VOLUME, start);
      envelope.gain.exponentialRampToValueAtTime(0.001, start + NOTE_SECONDS);
    });
    oscillator.connect(envelope).connect(audio.destination);
    oscillator.start();
    oscillator.stop(audio.currentTime + notes.length * NOTE_SECONDS);
    this.#playing = oscillator;
  }

  close(): void {
    void this.#audio?.close();
  }
}
