import type { Command } from '$lib/game/setup';
import type { Delay } from '$lib/session/createGame';
import type { Selection } from './model';

export interface Lesson {
  /** Sent as soon as its cards are dealt. The first two never match. */
  opening: Command[];
  pointsAt: Selection;
  /** The wait that it is about, which its first move draws out. */
  lingersOn?: Delay;
  computerOpens?: boolean;
}

const flips = (...positions: number[]): Command[] =>
  positions.map((position) => ({ type: 'FLIP', position }));

/** The steps of "Try this". */
export const LESSONS = {
  blocked: { opening: flips(0, 1, 2), pointsAt: { key: 'evaluating' }, lingersOn: 'revealDelay' },
  delayed: {
    opening: flips(0, 1),
    pointsAt: { key: 'unmatched', name: 'missDelay' },
    lingersOn: 'missDelay',
  },
  resumed: { opening: [...flips(0), { type: 'PAUSE' }], pointsAt: { key: 'history' } },
  invoked: { opening: [], pointsAt: { key: 'ready', name: 'opponent' }, computerOpens: true },
} satisfies Record<string, Lesson>;

export type LessonName = keyof typeof LESSONS;
