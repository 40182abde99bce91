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

/**
 * Plays a face's recording, or else speaks its name. The second name of a move waits for the
 * first, and any other sound is stopped. iOS requires this to be called during the tap.
 * `language` applies to a face that has none of its own.
 */
export function playFace(
  face: { name: string; language?: string; sound?: string },
  isFirstOfMove: boolean,
  { hasSpeech, language }: { hasSpeech: boolean; language: string },
): void {
  if (face.sound) return playRecording(face.sound);
  if (isFirstOfMove) stopPlayback();
  if (!hasSpeech) return;
  hasSpoken = true;
  // The recording is stopped only if a voice is available.
  speak(face.name, face.language ?? language, () => audio?.pause());
}
