import type { Face } from '../decks/deck';
import { stopSpeaking as stopSpeech, speak } from './speech';

/**
 * One player for every recording, so that none sounds over another. Once a tap has started it,
 * iOS also lets it play the computer's cards; and unlike Web Audio, it ignores the mute switch.
 */
let player: HTMLAudioElement | undefined;
let hasSpoken = false;

/** Cuts off whatever a card is saying. */
export function stopPlayback(): void {
  player?.pause();
  // The page around the element may be speaking too.
  if (hasSpoken) stopSpeech();
  hasSpoken = false;
}

/** Plays at once, in place of whatever is being said. */
export function playRecording(address: string): void {
  stopPlayback();
  player ??= new Audio();
  player.src = address;
  // It rejects when the next card cuts in, or before the page's first tap.
  player.play().catch(() => {});
}

/**
 * Plays a face's recording or else, with `speaks`, says its name. Both names of a move are heard
 * in turn; anything else is cut off. Call it within the tap that turns the card, as iOS demands.
 */
export function sayCard(
  face: Face,
  options: { speaks: boolean; language: string; isFirstOfMove: boolean },
): void {
  if (face.sound) return playRecording(face.sound);
  if (options.isFirstOfMove) stopPlayback();
  if (!options.speaks) return;
  hasSpoken = true;
  speak(face.name, face.language ?? options.language, () => player?.pause());
}
