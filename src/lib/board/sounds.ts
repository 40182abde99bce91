import { getFace, createTextFace } from '$lib/decks/deck';
import { matchesInARow } from '$lib/game/log';
import type { EmittedEvent } from '$lib/game/setup';
import type { Game } from '$lib/session/createGame';
import { stopPlayback, sayCard } from '$lib/audio/playback';
import { Tones, type Cue } from '$lib/audio/tones';

export interface AudioWishes {
  hasTones: boolean;
  speaks: boolean;
  isCalm: boolean;
  /** Of a card that names none of its own. */
  language: string;
}

const CUES: Partial<Record<EmittedEvent['type'], Cue>> = {
  flipped: 'flip',
  matched: 'match',
  missed: 'miss',
  hinted: 'hint',
  won: 'win',
};

/** Plays tones, recordings and speech to what happens. Gives the function that silences it. */
export function accompany(game: Game, wishes: () => AudioWishes): () => void {
  const tones = new Tones();

  function sayInstruction(): void {
    const snapshot = game.actor.getSnapshot();
    const instruction = game.setupOf(snapshot)?.deck.instruction;
    if (!instruction || snapshot.context.entries.length) return;
    sayCard(createTextFace(instruction), { ...wishes(), isFirstOfMove: true });
  }

  // The game may be dealt already. Not at once, or a caller's effect would depend on the wishes.
  queueMicrotask(sayInstruction);
  const listener = game.actor.on('*', (news) => {
    const { hasTones, speaks, isCalm, language } = wishes();
    const cue = CUES[news.type];
    const snapshot = game.actor.getSnapshot();
    const step = cue === 'match' ? matchesInARow(snapshot.context) - 1 : 0;
    if (!cue) stopPlayback();
    else if (hasTones) tones.play(isCalm && cue === 'miss' ? 'calmMiss' : cue, step);
    if (news.type === 'dealt') sayInstruction();
    if (news.type !== 'flipped') return;
    const { deal, faceUp } = snapshot.context;
    const face = getFace(game.setupOf(snapshot)!.deck, deal.cards[news.position]);
    sayCard(face, { speaks, language, isFirstOfMove: faceUp.length === 1 });
  });
  return () => {
    listener.unsubscribe();
    tones.close();
    stopPlayback();
  };
}
