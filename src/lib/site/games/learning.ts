import type { Deck } from '../../decks/deck';
import { isBuiltIn } from '../../decks/faces/builtIn';
import type { Candidate } from '../../game/deal';
import type { GameLog } from '../../game/log';
import { newSeed } from '../../game/random';
import { nextHand, withLesson } from '../../play/lessons';
import { learningFormat } from '../../storage/learning';
import { local } from '../shell/stores';

/** Remembers a game that was won alone. Twin pictures hold nothing to learn. */
export function learnFrom(log: GameLog, deck: Deck): void {
  if (isBuiltIn(deck.id)) return;
  local.write(learningFormat, withLesson(local.read(learningFormat), log, deck, Date.now()));
}

/** Exactly the pairs for an unseeded deal: missed and unseen ones first. */
export function nextCandidates(deck: Deck, pairs: number): Candidate[] {
  return nextHand(deck, pairs, local.read(learningFormat)?.decks[deck.id], newSeed());
}
