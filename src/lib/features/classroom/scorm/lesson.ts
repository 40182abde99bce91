import { writable, type Readable } from 'svelte/store';
import type { Deck } from '$lib/decks/deck';
import type { GameLog } from '$lib/game/log';
import { marksOf, scoreOf } from '$lib/game/marks';
import type { SavedGame } from '$lib/session/savedGame';
import type { PageData } from '../webPage';
import { attempt, succeeds, type ScormApi } from './api';
import { interactionOf } from './interactions';
import { openReport, type Report, type Visit } from './report';

/** A commit holds up the game for as long as Moodle's server takes. */
const SELDOM_MS = 60_000;
const FIRST_RETRY_MS = 4000;

/** What the pupil has to be told. */
export type Trouble = 'notSaved' | 'notRecorded';

/** One visit of a pupil: when the platform hears of it. */
export interface Lesson {
  resumed?: SavedGame;
  trouble: Readable<Trouble | undefined>;
  /** The score that stands, where the platform keeps one. */
  best(): number | undefined;
  /** Takes the game under way, if there is one. */
  suspend(game: SavedGame | undefined): void;
  complete(log: GameLog, deck: Deck): void;
  /** Has all stored now. After a failure it tries again by itself, less and less often. */
  commit(): void;
  commitIfDue(): void;
  finish(): void;
}

/** `now` gives ms. */
export function startLesson(api: ScormApi, page: PageData, now: () => number): Lesson {
  const start = now();
  const trouble = writable<Trouble | undefined>();
  let report: Report | undefined;
  let committedAt = start;
  let failures = 0;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let isFinished = false;

  function open(): Report | undefined {
    if (report || !succeeds(() => api.LMSInitialize(''))) return report;
    report = attempt(() => openReport(api, page));
    return report;
  }

  function settle(isStored: boolean): void {
    clearTimeout(retry);
    committedAt = now();
    if (isStored) {
      failures = 0;
      trouble.set(report?.isReadOnly ? 'notRecorded' : undefined);
    } else {
      retry = setTimeout(commit, Math.min(FIRST_RETRY_MS * 2 ** failures++, SELDOM_MS));
      trouble.set('notSaved');
    }
  }

  const visit: Visit = { game: open()?.resumed, scores: [], interactions: [] };
  settle(Boolean(report));

  function commit(): void {
    if (isFinished) return;
    const opened = open();
    if (!opened || opened.isReadOnly) return settle(Boolean(opened));
    const isTaken = opened.write(visit);
    settle(opened.commit(now() - start) && isTaken);
  }

  return {
    resumed: visit.game,
    trouble,
    best: () => (report?.isReadOnly ? undefined : report?.bestOf(visit)),
    suspend(game) {
      visit.game = game;
      if (!isFinished && !report?.isReadOnly) report?.write(visit);
    },
    complete(log, deck) {
      const marks = marksOf(log);
      visit.game = undefined;
      visit.scores.push(scoreOf(marks));
      visit.interactions.push(...marks.map((mark) => interactionOf(mark, deck, log.deal)));
      commit();
    },
    commit,
    commitIfDue() {
      if (now() - committedAt >= SELDOM_MS) commit();
    },
    finish() {
      commit();
      clearTimeout(retry);
      if (report && !isFinished) succeeds(() => api.LMSFinish(''));
      isFinished = true;
    },
  };
}
