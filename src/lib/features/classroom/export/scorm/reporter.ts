import { writable, type Readable } from 'svelte/store';
import type { Deck } from '$lib/decks/deck';
import type { GameLog } from '$lib/game/log';
import { markPairs, getPercentRight } from '$lib/game/verdicts';
import type { SavedGame } from '$lib/session/savedGame';
import type { PageData } from '../webPage';
import { tryCall, callSucceeds, type ScormApi } from './api';
import {
  createInteraction,
  openPupilReport,
  type PupilReport,
  type VisitProgress,
} from './pupilReport';

/** Commits are rare, because each blocks the game until Moodle's server answers. */
const COMMIT_INTERVAL_MS = 60_000;
const FIRST_RETRY_MS = 4000;

/** The message key of the warning that the pupil sees. */
export type ScormError = 'notSaved' | 'notRecorded';

/** Reports to the learning platform while the page is open, and decides when to commit. */
export interface ScormReporter {
  resumedGame?: SavedGame;
  error: Readable<ScormError | undefined>;
  /** Returns the best score of all visits, or undefined if the platform records none. */
  getBestScore(): number | undefined;
  /** Writes the unfinished game so that a later visit can resume it. Undefined clears it. */
  suspend(game: SavedGame | undefined): void;
  complete(log: GameLog, deck: Deck): void;
  /** Commits now. After a failure it retries by itself, at growing intervals. */
  commit(): void;
  commitIfDue(): void;
  finish(): void;
}

/** `now` returns the time in ms. */
export function startScormReporter(
  api: ScormApi,
  page: PageData,
  now: () => number,
): ScormReporter {
  const startedAt = now();
  const error = writable<ScormError | undefined>();
  let report: PupilReport | undefined;
  let committedAt = startedAt;
  let failureCount = 0;
  let retryTimer: ReturnType<typeof setTimeout> | undefined;
  let isFinished = false;

  function open(): PupilReport | undefined {
    if (report || !callSucceeds(() => api.LMSInitialize(''))) return report;
    report = tryCall(() => openPupilReport(api, page));
    return report;
  }

  function handleCommitResult(isStored: boolean): void {
    clearTimeout(retryTimer);
    committedAt = now();
    if (isStored) {
      failureCount = 0;
      error.set(report?.isReadOnly ? 'notRecorded' : undefined);
    } else {
      retryTimer = setTimeout(
        commit,
        Math.min(FIRST_RETRY_MS * 2 ** failureCount++, COMMIT_INTERVAL_MS),
      );
      error.set('notSaved');
    }
  }

  const visit: VisitProgress = { game: open()?.resumedGame, scores: [], interactions: [] };
  handleCommitResult(Boolean(report));

  function commit(): void {
    if (isFinished) return;
    const opened = open();
    if (!opened || opened.isReadOnly) return handleCommitResult(Boolean(opened));
    const isAccepted = opened.write(visit);
    handleCommitResult(opened.commit(now() - startedAt) && isAccepted);
  }

  return {
    resumedGame: visit.game,
    error,
    getBestScore: () => (report?.isReadOnly ? undefined : report?.getBestScore(visit)),
    suspend(game) {
      visit.game = game;
      if (!isFinished && !report?.isReadOnly) report?.write(visit);
    },
    complete(log, deck) {
      const marks = markPairs(log);
      visit.game = undefined;
      visit.scores.push(getPercentRight(marks));
      visit.interactions.push(...marks.map((mark) => createInteraction(mark, deck, log.deal)));
      commit();
    },
    commit,
    commitIfDue() {
      if (now() - committedAt >= COMMIT_INTERVAL_MS) commit();
    },
    finish() {
      commit();
      clearTimeout(retryTimer);
      if (report && !isFinished) callSucceeds(() => api.LMSFinish(''));
      isFinished = true;
    },
  };
}
