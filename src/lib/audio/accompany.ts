import { faceOf, textFace } from '../decks/deck';
import { matchesInARow } from '../game/log';
import type { EmittedEvent } from '../game/setup';
import type { Game } from '../session/createGame';
import { hush, sayCard } from './cardVoice';
import { Tones, type Cue } from './tones';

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
    sayCard(textFace(instruction), { ...wishes(), isFirstOfMove: true });
  }

  // The game may be dealt already. Not at once, or a caller's effect would depend on the wishes.
  queueMicrotask(sayInstruction);
  const listener = game.actor.on('*', (news) => {
    const { hasTones, speaks, isCalm, language } = wishes();
    const cue = CUES[news.type];
    const snapshot = game.actor.getSnapshot();
    const step = cue === 'match' ? matchesInARow(snapshot.context) - 1 : 0;
    if (!cue) hush();
    else if (hasTones) tones.play(isCalm && cue === 'miss' ? 'calmMiss' : cue, step);
    if (news.type === 'dealt') sayInstruction();
    if (news.type !== 'flipped') return;
    const { deal, faceUp } = snapshot.context;
    const face = faceOf(game.setupOf(snapshot)!.deck, deal.cards[news.position]);
    sayCard(face, { speaks, language, isFirstOfMove: faceUp.length === 1 });
  });
  return () => {
    listener.unsubscribe();
    tones.close();
    hush();
  };
}
