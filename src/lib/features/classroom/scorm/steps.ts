import { isMove, playsOf, type Entry, type GameLog, type Play } from '$lib/game/log';
import { judge } from '$lib/game/verdicts';
import { firstMistakes } from '$lib/game/marks';

/** A position is one of these: a board has 64 cards at most. */
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const HINT = '!';

/** A flip is a digit, a hint is `!` and a digit, and `(AB*7)` stands for seven times `AB`. */
export const STEPS = /^(!?[\w-]|\([!\w-][\w-]\*\d{1,5}\))*$/;

function stepOf(play: Play): string {
  if (isMove(play)) return DIGITS[play.first] + DIGITS[play.second];
  return (play.type === 'hint' ? HINT : '') + DIGITS[play.position];
}

/** The whole log, without its times and the cards that were put back. */
export function allSteps(log: GameLog): string {
  return playsOf(log).map(stepOf).join('');
}

interface Run {
  steps: string;
  times: number;
}

/**
 * A log of any length in under 2,000 characters. Between two matches, the misses that show no new
 * card and spoil no new pair are written as repeats of the first of them, and likewise the hints.
 * The board, the turn, the counts of moves and hints, and the marks stay as they were.
 */
export function shortSteps(log: GameLog): string {
  const mistakes = firstMistakes(log, judge(log));
  const runs: Run[] = [];
  const repeating = new Map<string, Run>();
  const seen = new Set<number>();

  function add(steps: string, kind?: string): void {
    const run = (kind && repeating.get(kind)) || { steps, times: 0 };
    if (!run.times++) runs.push(run);
    if (kind) repeating.set(kind, run);
  }

  let index = 0;
  for (const play of playsOf(log)) {
    if (!isMove(play)) {
      add(stepOf(play), stepOf(play));
      continue;
    }
    const { first, second, isMatch } = play;
    const isNews = mistakes[index++] !== undefined || !seen.has(first) || !seen.has(second);
    add(stepOf(play), isMatch || isNews ? undefined : 'miss');
    if (isMatch) repeating.clear();
    seen.add(first).add(second);
  }
  return runs.map(({ steps, times }) => (times > 1 ? `(${steps}*${times})` : steps)).join('');
}

/** Takes what matches `STEPS`. All entries get the time 0. */
export function entriesOf(steps: string): Entry[] {
  const plain = steps.replace(/\((..)\*(\d+)\)/g, (_, run: string, times: string) =>
    run.repeat(Number(times)),
  );
  return Array.from(plain.matchAll(/(!?)(.)/g), ([, hint, digit]) => ({
    type: hint ? 'hint' : 'flip',
    position: DIGITS.indexOf(digit),
    time: 0,
  }));
}
