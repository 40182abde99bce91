import type { Deck } from '../../decks/deck';
import type { GameLog } from '../../game/log';
import type { ScormApi } from './api';
import { interactionOf } from './interactions';
import { marksOf, scoreOf } from '../../learning/marks';

const STATUS = 'cmi.core.lesson_status';
const SCORE = 'cmi.core.score.raw';
const FINISHED = ['completed', 'passed', 'failed'];

/** A CMITimespan: `HHHH:MM:SS.SS`. */
export function timespanOf(ms: number): string {
  const part = (unit: number, limit: number, digits: number = 2): string =>
    String(Math.floor(ms / unit) % limit).padStart(digits, '0');
  return `${part(3_600_000, 10_000, 4)}:${part(60_000, 60)}:${part(1000, 60)}.${part(10, 100)}`;
}

/** One visit of a pupil, as the platform hears of it. */
export interface Lesson {
  /** What `suspend` was last given, on an earlier visit. */
  suspended: string;
  /** An empty text where no game is under way. */
  suspend(data: string): void;
  complete(log: GameLog, deck: Deck): void;
  /** Asks the platform to store what it has been told. That may cost it a request. */
  commit(): void;
  finish(): void;
}

/** Undefined where the platform refuses. `now` gives ms. */
export function startLesson(api: ScormApi, now: () => number): Lesson | undefined {
  if (String(api.LMSInitialize('')) !== 'true') return undefined;
  const start = now();
  const get = (element: string): string => String(api.LMSGetValue(element) ?? '');
  // A preview or a look back at a finished attempt changes no record.
  let isRecording = !['browse', 'review'].includes(get('cmi.core.lesson_mode'));
  let isOpen = true;

  function set(element: string, value: string | number): void {
    if (isRecording) api.LMSSetValue(element, String(value));
  }

  function commit(): void {
    set('cmi.core.session_time', timespanOf(now() - start));
    if (isRecording) api.LMSCommit('');
  }

  function reportPairs(interactions: Record<string, string>[]): void {
    // Interactions are optional: a platform without them gives no count.
    const count = parseInt(get('cmi.interactions._count'));
    if (Number.isNaN(count)) return;
    interactions.forEach((fields, index) => {
      for (const [field, value] of Object.entries(fields)) {
        set(`cmi.interactions.${count + index}.${field}`, value);
      }
    });
  }

  if (!FINISHED.includes(get(STATUS))) {
    set(STATUS, 'incomplete');
    set('cmi.core.exit', 'suspend');
  }

  return {
    suspended: get('cmi.suspend_data'),
    suspend(data) {
      set('cmi.suspend_data', data);
      if (data) set('cmi.core.exit', 'suspend');
    },
    complete(log, deck) {
      if (!isRecording) return;
      const marks = marksOf(log);
      reportPairs(marks.map((mark) => interactionOf(mark, deck, log.deal)));
      set('cmi.core.score.min', 0);
      set('cmi.core.score.max', 100);
      // Playing again never costs a pupil what they have earned.
      set(SCORE, Math.max(scoreOf(marks), Number(get(SCORE)) || 0));
      if (get(STATUS) !== 'passed') set(STATUS, 'completed');
      set('cmi.suspend_data', '');
      set('cmi.core.exit', '');
      commit();
    },
    commit,
    finish() {
      commit();
      if (isOpen) api.LMSFinish('');
      isOpen = isRecording = false;
    },
  };
}
