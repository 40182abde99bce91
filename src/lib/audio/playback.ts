// Plays recordings and speech so that they never overlap.
import { speak, stopSpeaking } from './speech';

/**
 * All recordings share one audio element. Once a tap has started it, iOS lets it play without a
 * tap too. Unlike Web Audio, it also plays when the device's mute switch is on.
 */
let audio: HTMLAudioElement | undefined;
let hasSpoken = false;

/** Stops the recording and the speech that this module has started. */
export function stopPlayback(): void {
  audio?.pause();
  // Stopping speech affects the whole page, which may be someone else's.
  if (hasSpoken) stopSpeaking();
  hasSpoken = false;
}

/** Plays a recording at once, and stops whatever was playing. */
export function playRecording(url: string): void {
  stopPlayback();
  audio ??= new Audio();
  audio.src = url;
  // `play` rejects when another recording interrupts it, and before the page's first tap.
  audio.play().catch(() => {});
}

/** Speaks after any earlier speech. It stops the recording only if a voice is available. */
export function playSpeech(text: string, language: string): void {
  hasSpoken = true;
  speak(text, language, () => audio?.pause());
}
