// Decides what is written to the learning platform. reporter.ts decides when.
import { getFace, type Deck, type Face } from '$lib/decks/deck';
import type { Deal } from '$lib/game/deal';
import type { PairMark } from '$lib/game/verdicts';
import type { SavedGame } from '$lib/session/savedGame';
import type { PageData } from '../webPage';
import { type ScormApi, createConnection } from './api';
import { readSuspendData, writeSuspendData } from './suspendData';

const STATUS = 'cmi.core.lesson_status';
const SCORE = 'cmi.core.score.raw';
const SUSPEND_DATA = 'cmi.suspend_data';
const FINISHED_STATUSES = ['completed', 'passed', 'failed'];

/** What the pupil has done since the page was opened. */
export interface VisitProgress {
  /** The unfinished game, if there is one. */
  game?: SavedGame;
  /** The score of each won game. */
  scores: number[];
  /** A SCORM interaction for each pair of each won game. */
  interactions: Record<string, string>[];
}

/** The data that the platform holds about one pupil. */
export interface PupilReport {
  /** True in a preview or a review of a finished attempt, when nothing may be written. */
  isReadOnly: boolean;
  /** The game that an earlier visit left unfinished. */
  resumedGame?: SavedGame;
  /** Returns the best score of all visits, so that playing again never lowers the pupil's score. */
  getBestScore(visit: VisitProgress): number | undefined;
  /** Returns whether the platform accepted the score and the status. */
  write(visit: VisitProgress): boolean;
  /** Asks the platform to store what was written. This may block the page during a request. */
  commit(sessionMs: number): boolean;
}

/** Returns a SCORM CMITimespan: `HHHH:MM:SS.SS`. */
export function formatTimespan(ms: number): string {
  const formatUnit = (unit: number, limit: number, digits: number = 2): string =>
    String(Math.floor(ms / unit) % limit).padStart(digits, '0');
  return `${formatUnit(3_600_000, 10_000, 4)}:${formatUnit(60_000, 60)}:${formatUnit(1000, 60)}.${formatUnit(10, 100)}`;
}

/** `LMSInitialize` must have succeeded before this is called. */
export function openPupilReport(api: ScormApi, page: PageData): PupilReport {
  const { get, set, commit } = createConnection(api);
  const isReadOnly = ['browse', 'review'].includes(get('cmi.core.lesson_mode'));
  const status = get(STATUS);
  const suspendData = readSuspendData(get(SUSPEND_DATA), page);
  // Open edX may return "" for the status and the score, so `suspend_data` has the score too.
  const wasFinished = FINISHED_STATUSES.includes(status) || suspendData.best !== undefined;
  const earlierBest = Math.max(suspendData.best ?? 0, Math.round(Number(get(SCORE))) || 0);
  // This is NaN on a platform that does not support interactions.
  const firstInteractionIndex = parseInt(get('cmi.interactions._count'));

  const getBestScore = ({ scores }: VisitProgress): number | undefined =>
    wasFinished || scores.length ? Math.max(earlierBest, ...scores) : undefined;

  function getFinishedStatus(best: number): string {
    if (status === 'passed') return status;
    if (page.passMark === undefined) return 'completed';
    return best >= page.passMark ? 'passed' : 'failed';
  }

  function writeInteractions({ interactions }: VisitProgress): void {
    if (Number.isNaN(firstInteractionIndex)) return;
    interactions.forEach((fields, index) => {
      for (const [field, value] of Object.entries(fields)) {
        set(`cmi.interactions.${firstInteractionIndex + index}.${field}`, value);
      }
    });
  }

  function write(visit: VisitProgress): boolean {
    const best = getBestScore(visit);
    if (!suspendData.isNewer)
      set(SUSPEND_DATA, writeSuspendData({ best, game: visit.game }, page.edition));
    set('cmi.core.exit', visit.game || best === undefined ? 'suspend' : '');
    if (best === undefined) return set(STATUS, 'incomplete');
    if (!visit.scores.length) return true;
    writeInteractions(visit);
    set('cmi.core.score.min', 0);
    set('cmi.core.score.max', 100);
    return set(SCORE, best) && set(STATUS, getFinishedStatus(best));
  }

  return {
    isReadOnly,
    resumedGame: isReadOnly ? undefined : suspendData.game,
    getBestScore,
    write,
    commit(sessionMs) {
      set('cmi.core.session_time', formatTimespan(sessionMs));
      return commit();
    },
  };
}

/** Two names joined by " = " must fit in the 255 characters that SCORM allows. */
const MAX_NAME_LENGTH = 120;
const MAX_ID_LENGTH = 60;

/**
 * Some platforms reject line breaks. All count UTF-16 units, so the cut may split an emoji, whose
 * remaining half is then removed.
 */
function toSingleLine(name: string): string {
  return name
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .slice(0, MAX_NAME_LENGTH)
    .replace(/\p{Cs}/gu, '');
}

/** Returns an id that is the same for every pupil. Some platforms accept only `\w` characters. */
function createInteractionId(pair: number, name: string): string {
  const words = name.normalize('NFKD').replace(/\p{M}/gu, '').match(/\w+/g) ?? [];
  return ['pair', pair + 1, ...words].join('_').slice(0, MAX_ID_LENGTH);
}

/**
 * Returns the fields of `cmi.interactions.n`, in the order in which they must be set. The type is
 * `fill-in`, because `matching` allows only one character per side and teachers need the words.
 */
export function createInteraction(
  mark: PairMark,
  deck: Deck,
  { cards }: Deal,
): Record<string, string> {
  const { pair, mistake, isRight } = mark;
  const joinNames = (faces: Face[]): string =>
    faces.map(({ name }) => toSingleLine(name)).join(' = ');
  const getFaceAt = (position: number): Face => getFace(deck, cards[position]);
  const answer = joinNames(deck.pairs[pair]);
  const response = mistake
    ? joinNames([getFaceAt(mistake.first), getFaceAt(mistake.second)])
    : answer;
  return {
    id: createInteractionId(pair, deck.pairs[pair][0].name),
    type: 'fill-in',
    'correct_responses.0.pattern': answer,
    weighting: '1',
    // After a hint, the pupil gave no answer of their own.
    ...((isRight || mistake) && { student_response: response }),
    result: isRight ? 'correct' : 'wrong',
  };
}
