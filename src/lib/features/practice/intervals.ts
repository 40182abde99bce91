// Computes review intervals with FSRS, a spaced repetition algorithm. It is loaded after a win.
import { fsrs, Rating, type FSRSState } from 'ts-fsrs';
import { listCountedAnswers, type PairHistory, type Schedule } from './schedule';

const algorithm = fsrs({ enable_short_term: false, enable_fuzz: false });

function computeInterval(answers: PairHistory['answers']): number {
  let state: FSRSState | null = null;
  let lastDay = answers[0].day;
  for (const { day, isRight } of answers) {
    state = algorithm.next_state(state, day - lastDay, isRight ? Rating.Good : Rating.Again);
    lastDay = day;
  }
  return algorithm.next_interval(state!.stability, 0);
}

/** Computes the interval of each pair that has a new answer. */
export function addIntervals(schedule: Schedule): Schedule {
  const pairs = Object.entries(schedule.pairs).map(([key, history]) => [
    key,
    { ...history, interval: history.interval ?? computeInterval(listCountedAnswers(history)) },
  ]);
  return { ...schedule, pairs: Object.fromEntries(pairs) };
}
