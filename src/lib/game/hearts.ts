// The rule of a deal with hearts: a miss costs a heart only if the player could have avoided it.
import type { GameLog } from './log';
import { countVerdicts, judgeMoves } from './verdicts';

export const MAX_HEARTS = 5;

export function countLostHearts(log: GameLog): number {
  return log.deal.hasHearts ? countVerdicts(judgeMoves(log), 'slip') : 0;
}

export function countHearts(log: GameLog): number {
  return MAX_HEARTS - countLostHearts(log);
}
