import { playRecording, playSpeech, stopPlayback } from '$lib/audio/playback';
import { TonePlayer } from '$lib/audio/tones';
import { createTextFace, getFace, type Face } from '$lib/decks/deck';
import { countMatchesInARow } from '$lib/game/log';
import type { EmittedEvent } from '$lib/game/setup';
import type { GameSession } from '$lib/session/gameSession';

interface SpeechOptions {
  /** Whether the names of cards are spoken. Recordings always play. */
  hasSpeech: boolean;
  /** The language of a face that has none of its own. */
  language: string;
}

/** The notes for each event, in Hz. */
const TUNES: Partial<Record<EmittedEvent['type'], number[]>> = {
  flipped: [440],
  matched: [659, 880],
  missed: [262, 220],
  hinted: [784, 988, 784],
  won: [523, 659, 784, 1047],
};
/** In calm mode a miss has two equal notes, because a falling tune sounds like "wrong". */
const CALM_MISS_TUNE = [392, 392];
/** Each match in a row sounds one step higher on this scale of semitones, up to one octave. */
const MAJOR_SCALE = [0, 2, 4, 5, 7, 9, 11, 12];

/**
 * Plays a face's recording, or else speaks its name. The second name of a move waits for the
 * first, and any other sound is stopped. iOS requires this to be called during the tap.
 */
export function playFace(face: Face, isFirstOfMove: boolean, options: SpeechOptions): void {
  if (face.sound) return playRecording(face.sound);
  if (isFirstOfMove) stopPlayback();
  if (options.hasSpeech) playSpeech(face.name, face.language ?? options.language);
}

/** Plays tones, recordings and speech for the game's events. Returns a function that stops it. */
export function playGameSounds(
  session: GameSession,
  getOptions: () => SpeechOptions & { hasTones: boolean; isCalm: boolean },
): () => void {
  const tones = new TonePlayer();

  function speakInstruction(): void {
    const instruction = session.getLoaded()?.deck.instruction;
    if (!instruction || session.actor.getSnapshot().context.entries.length) return;
    playFace(createTextFace(instruction), true, getOptions());
  }

  // The game may already be dealt. The microtask keeps a calling effect from tracking the options.
  queueMicrotask(speakInstruction);
  const subscription = session.actor.on('*', (event) => {
    const options = getOptions();
    const state = session.actor.getSnapshot().context;
    const tune = options.isCalm && event.type === 'missed' ? CALM_MISS_TUNE : TUNES[event.type];
    const inARow = event.type === 'matched' ? countMatchesInARow(state) : 1;
    if (!tune) stopPlayback();
    else if (options.hasTones)
      tones.play(tune, MAJOR_SCALE[Math.min(inARow, MAJOR_SCALE.length) - 1]);
    if (event.type === 'dealt') speakInstruction();
    if (event.type !== 'flipped') return;
    const face = getFace(session.getLoaded()!.deck, state.deal.cards[event.position]);
    playFace(face, state.faceUp.length === 1, options);
  });
  return () => {
    subscription.unsubscribe();
    tones.close();
    stopPlayback();
  };
}
