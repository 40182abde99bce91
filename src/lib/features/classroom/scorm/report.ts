import type { SavedGame } from '$lib/session/savedGame';
import type { PageData } from '../webPage';
import type { ScormApi } from './api';
import { connectionTo } from './connection';
import { readSuspended, writeSuspended } from './suspended';

const STATUS = 'cmi.core.lesson_status';
const SCORE = 'cmi.core.score.raw';
const SUSPENDED = 'cmi.suspend_data';
const FINISHED = ['completed', 'passed', 'failed'];

/** What has happened on this visit. */
export interface Visit {
  /** The game under way. */
  game?: SavedGame;
  /** One for each win. */
  scores: number[];
  /** One for each pair of each win. */
  interactions: Record<string, string>[];
}

/** A pupil's record on the platform. */
export interface Report {
  /** A preview, or a look back at a finished attempt, changes no record. */
  isReadOnly: boolean;
  /** The game that an earlier visit left unfinished. */
  resumed?: SavedGame;
  /** The score that stands. Playing again never costs a pupil what they have earned. */
  bestOf(visit: Visit): number | undefined;
  /** Tells whether the platform took the score and the status. */
  write(visit: Visit): boolean;
  /** Asks the platform to store that, which may hold up the page for a request. */
  commit(sessionMs: number): boolean;
}

/** A CMITimespan: `HHHH:MM:SS.SS`. */
export function timespanOf(ms: number): string {
  const part = (unit: number, limit: number, digits: number = 2): string =>
    String(Math.floor(ms / unit) % limit).padStart(digits, '0');
  return `${part(3_600_000, 10_000, 4)}:${part(60_000, 60)}:${part(1000, 60)}.${part(10, 100)}`;
}

/** Takes a platform that has been initialized. */
export function openReport(api: ScormApi, page: PageData): Report {
  const { get, set, commit } = connectionTo(api);
  const isReadOnly = ['browse', 'review'].includes(get('cmi.core.lesson_mode'));
  const status = get(STATUS);
  const kept = readSuspended(get(SUSPENDED), page);
  // Open edX may answer "" for the status and the score, but it gives `suspend_data` back.
  const wasFinished = FINISHED.includes(status) || kept.best !== undefined;
  const earned = Math.max(kept.best ?? 0, Math.round(Number(get(SCORE))) || 0);
  // Interactions are optional: a platform without them gives no count.
  const earlierInteractions = parseInt(get('cmi.interactions._count'));

  const bestOf = ({ scores }: Visit): number | undefined =>
    wasFinished || scores.length ? Math.max(earned, ...scores) : undefined;

  function statusWith(best: number): string {
    if (status === 'passed') return status;
    if (page.passMark === undefined) return 'completed';
    return best >= page.passMark ? 'passed' : 'failed';
  }

  function writePairs({ interactions }: Visit): void {
    if (Number.isNaN(earlierInteractions)) return;
    interactions.forEach((fields, index) => {
      for (const [field, value] of Object.entries(fields)) {
        set(`cmi.interactions.${earlierInteractions + index}.${field}`, value);
      }
    });
  }

  function write(visit: Visit): boolean {
    const best = bestOf(visit);
    if (!kept.isNewer) set(SUSPENDED, writeSuspended({ best, game: visit.game }, page.edition));
    set('cmi.core.exit', visit.game || best === undefined ? 'suspend' : '');
    if (best === undefined) return set(STATUS, 'incomplete');
    if (!visit.scores.length) return true;
    writePairs(visit);
    set('cmi.core.score.min', 0);
    set('cmi.core.score.max', 100);
    return set(SCORE, best) && set(STATUS, statusWith(best));
  }

  return {
    isReadOnly,
    resumed: isReadOnly ? undefined : kept.game,
    bestOf,
    write,
    commit(sessionMs) {
      set('cmi.core.session_time', timespanOf(sessionMs));
      return commit();
    },
  };
}
