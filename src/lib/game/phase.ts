import type { Command, GameSnapshot } from './machine';

export const PLAYING_PHASES = [
  'idle',
  'oneFaceUp',
  'evaluating',
  'matched',
  'unmatched',
  'hinting',
] as const;

export type Phase = (typeof PLAYING_PHASES)[number] | 'ready' | 'paused' | 'gameOver';

/** The name of the leaf state. */
export function phaseOf({ value }: GameSnapshot): Phase {
  return typeof value === 'string' ? value : value.playing;
}

/** Whether the machine would take a command. No guard reads the time. */
export function allows(snapshot: GameSnapshot, command: Command): boolean {
  return snapshot.can({ ...command, now: 0 });
}
