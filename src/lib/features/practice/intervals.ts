// Loaded only at a win.
import { fsrs, Rating, type FSRSState } from 'ts-fsrs';
import type { Memory, Schedule } from './schedule';

const algorithm = fsrs({ enable_short_term: false, enable_fuzz: false });

function intervalAfter(answers: Memory['answers']): number {
  let state: FSRSState | null = null;
  let lastDay = answers[0].day;
  for (const { day, isRight } of answers) {
    state = algorithm.next_state(state, day - lastDay, isRight ? Rating.Good : Rating.Again);
    lastDay = day;
  }
  return algorithm.next_interval(state!.stability, 0);
}

/** Schedules each pair that has a new answer. */
export function withIntervals(schedule: Schedule): Schedule {
  const pairs = Object.entries(schedule.pairs).map(([key, memory]) => [
    key,
    { ...memory, interval: memory.interval ?? intervalAfter(memory.answers) },
  ]);
  return { ...schedule, pairs: Object.fromEntries(pairs) };
}
