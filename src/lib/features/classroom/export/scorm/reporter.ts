// Decides what an exported page writes to the learning platform, and when it commits.
import { writable, type Readable } from 'svelte/store';
import type { Deck } from '$lib/decks/deck';
import type { GameLog } from '$lib/game/log';
import { markPairs, getPercentRight } from '$lib/game/verdicts';
import type { SavedGame } from '$lib/session/savedGame';
import type { PageData } from '../webPage';
import { callSucceeds, createConnection, tryCall, type ScormApi } from './api';
import { createInteraction } from './interaction';
import { readSuspendData, writeSuspendData, type SuspendData } from './suspendData';

const STATUS = 'cmi.core.lesson_status';
const SCORE = 'cmi.core.score.raw';
const SUSPEND_DATA = 'cmi.suspend_data';
const FINISHED_STATUSES = ['completed', 'passed', 'failed'];

/** Commits are rare, because each blocks the game until Moodle's server answers. */
const COMMIT_INTERVAL_MS = 60_000;
const FIRST_RETRY_MS = 4000;

export interface ScormReporter {
  resumedGame?: SavedGame;
  /** The message key of the warning that the pupil sees. */
  error: Readable<'notSaved' | 'notRecorded' | undefined>;
  /** Returns the best score of all visits, or undefined if the platform records none. */
  getBestScore(): number | undefined;
  /** Returns which of the pupil's tries the game with this seed is, counted from 1. */
  getTryNumber(seed: string): number;
  /** Writes the unfinished game so that a later visit can resume it. Undefined clears it. */
  suspend(game: SavedGame | undefined): void;
  complete(log: GameLog, deck: Deck): void;
  /** Commits now. After a failure it retries by itself, at growing intervals. */
  commit(): void;
  commitIfDue(): void;
  finish(): void;
}

/** What the platform holds about the pupil's earlier visits. */
interface PlatformData extends SuspendData {
  /** True in a preview or a review of a finished attempt, when nothing may be written. */
  isReadOnly: boolean;
  status: string;
  score: number;
  /** NaN on a platform that does not support interactions. */
  interactionCount: number;
  /** NaN on a platform that does not support objectives. */
  objectiveCount: number;
}

/** Returns a SCORM CMITimespan: `HHHH:MM:SS.SS`. */
export function formatTimespan(ms: number): string {
  const formatUnit = (unit: number, limit: number, digits: number = 2): string =>
    String(Math.floor(ms / unit) % limit).padStart(digits, '0');
  return `${formatUnit(3_600_000, 10_000, 4)}:${formatUnit(60_000, 60)}:${formatUnit(1000, 60)}.${formatUnit(10, 100)}`;
}

/** `now` returns the time in ms. */
export function startScormReporter(
  api: ScormApi,
  page: PageData,
  now: () => number,
): ScormReporter {
  const { get, set, commit: commitValues } = createConnection(api);
  const startedAt = now();
  const error = writable<'notSaved' | 'notRecorded' | undefined>();
  /** The games that were won in this visit. */
  const wins: { seed: string; score: number }[] = [];
  const interactions: Record<string, string>[] = [];
  let earlier = initialize();
  let game = earlier?.isReadOnly ? undefined : earlier?.game;
  const resumedCount = game ? 1 : 0;
  /** The seeds of this visit's tries. A game is a try from its first move, finished or not. */
  const seeds = new Set(game ? [game.deal.seed] : []);
  let committedAt = startedAt;
  let failureCount = 0;
  let retryTimer: ReturnType<typeof setTimeout> | undefined;
  let isFinished = false;

  /** Starts the SCORM session. Returns undefined if the platform does not answer. */
  function initialize(): PlatformData | undefined {
    if (!callSucceeds(() => api.LMSInitialize(''))) return undefined;
    return tryCall(() => ({
      isReadOnly: ['browse', 'review'].includes(get('cmi.core.lesson_mode')),
      status: get(STATUS),
      ...readSuspendData(get(SUSPEND_DATA), page),
      score: Math.round(Number(get(SCORE))) || 0,
      interactionCount: parseInt(get('cmi.interactions._count')),
      objectiveCount: parseInt(get('cmi.objectives._count')),
    }));
  }

  /** Earlier visits count too, so that playing again never lowers the pupil's score. */
  function getBestScore(): number | undefined {
    if (!earlier || earlier.isReadOnly) return undefined;
    const { status, score, best } = earlier;
    // Open edX may return "" for the status and the score, so `suspend_data` has the score too.
    const wasFinished = FINISHED_STATUSES.includes(status) || best !== undefined;
    const scores = wins.map((win) => win.score);
    return wasFinished || scores.length ? Math.max(best ?? 0, score, ...scores) : undefined;
  }

  const countEarlierTries = (): number => (earlier?.tries ?? resumedCount) - resumedCount;
  const getTryNumber = (seed: string): number => countEarlierTries() + [...seeds].indexOf(seed) + 1;

  /** Appends records to a SCORM list that had `count` records when this visit began. */
  function writeList(list: string, count: number, records: Record<string, string>[]): void {
    if (Number.isNaN(count)) return;
    records.forEach((fields, index) => {
      for (const [field, value] of Object.entries(fields))
        set(`cmi.${list}.${count + index}.${field}`, value);
    });
  }

  /** Each won try is an objective and a comment, because a platform may lack either of the two. */
  function writeWins({ interactionCount, objectiveCount }: PlatformData): void {
    writeList('interactions', interactionCount, interactions);
    const objectives = wins.map(({ seed, score }) => ({
      id: `try_${getTryNumber(seed)}`,
      'score.raw': String(score),
      status: 'completed',
    }));
    writeList('objectives', objectiveCount, objectives);
    // The platform appends each comment to the earlier ones.
    const { seed, score } = wins.at(-1)!;
    set('cmi.comments', `Try ${getTryNumber(seed)}: ${score}%. `);
  }

  /** Returns whether the platform accepted the score and the status. */
  function write(platformData: PlatformData): boolean {
    const { isNewer, status } = platformData;
    const tries = countEarlierTries() + seeds.size;
    const best = getBestScore();
    if (!isNewer) set(SUSPEND_DATA, writeSuspendData({ best, tries, game }, page.edition));
    set('cmi.core.exit', game || best === undefined ? 'suspend' : '');
    if (best === undefined) return set(STATUS, 'incomplete');
    if (!wins.length) return true;
    writeWins(platformData);
    set('cmi.core.score.min', 0);
    set('cmi.core.score.max', 100);
    if (!set(SCORE, best)) return false;
    if (status === 'passed') return set(STATUS, status);
    if (page.passMark === undefined) return set(STATUS, 'completed');
    return set(STATUS, best >= page.passMark ? 'passed' : 'failed');
  }

  function handleCommitResult(isStored: boolean): void {
    clearTimeout(retryTimer);
    committedAt = now();
    if (isStored) {
      failureCount = 0;
      error.set(earlier?.isReadOnly ? 'notRecorded' : undefined);
    } else {
      const delay = Math.min(FIRST_RETRY_MS * 2 ** failureCount++, COMMIT_INTERVAL_MS);
      retryTimer = setTimeout(commit, delay);
      error.set('notSaved');
    }
  }

  function commit(): void {
    if (isFinished) return;
    earlier ??= initialize();
    if (!earlier || earlier.isReadOnly) return handleCommitResult(Boolean(earlier));
    const isAccepted = write(earlier);
    set('cmi.core.session_time', formatTimespan(now() - startedAt));
    handleCommitResult(commitValues() && isAccepted);
  }

  handleCommitResult(Boolean(earlier));
  return {
    resumedGame: game,
    error,
    getBestScore,
    getTryNumber,
    suspend(unfinished) {
      game = unfinished;
      if (game) seeds.add(game.deal.seed);
      if (!isFinished && earlier && !earlier.isReadOnly) write(earlier);
    },
    complete(log, deck) {
      const marks = markPairs(log);
      game = undefined;
      seeds.add(log.deal.seed);
      wins.push({ seed: log.deal.seed, score: getPercentRight(marks) });
      interactions.push(...marks.map((mark) => createInteraction(mark, deck, log.deal)));
      commit();
    },
    commit,
    commitIfDue() {
      if (now() - committedAt >= COMMIT_INTERVAL_MS) commit();
    },
    finish() {
      commit();
      clearTimeout(retryTimer);
      if (earlier && !isFinished) callSucceeds(() => api.LMSFinish(''));
      isFinished = true;
    },
  };
}
