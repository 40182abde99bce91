import { tryCall, type ScormApi } from '$lib/features/classroom/export/scorm/api';
import { KEY_PREFIX } from '$lib/storage/localStore';
import { fromPageDeck } from '$lib/features/classroom/export/pageDeck';
import type { ScormReporter } from '$lib/features/classroom/export/scorm/reporter';
import type { PageData } from '$lib/features/classroom/export/webPage';
import { countPairsToDeal, getDeckCapacity } from '$lib/decks/deck';
import { countPairs } from '$lib/game/deal';
import { countPlayedEntries } from '$lib/game/log';
import { createPersonSeats } from '$lib/game/seats';
import { dealGame, type LoadedGame, type DealOptions } from '$lib/session/dealing';
import { createFullSession, type GameSession } from '$lib/session/gameSession';
import type { SavedGame } from '$lib/session/savedGame';

/** Only the teacher's board is graded. A practice game or a smaller board would be an easy 100%. */
export function isGraded({ deck, game }: LoadedGame, page: PageData): boolean {
  return (
    !game.practice && countPairs(game.deal) >= countPairsToDeal(page.size, getDeckCapacity(deck))
  );
}

/** Creates the session of an exported page, which resumes a saved game and reports progress. */
export function createPageSession(page: PageData, reporter: ScormReporter): GameSession<'undo'> {
  const deck = fromPageDeck(page.deck);
  const { task } = page;
  const { look } = page.options;
  const teacherOptions = { size: page.size, seats: createPersonSeats(page.players), look, task };
  let replaced: SavedGame | undefined;

  function dealNext(previous: LoadedGame, next: DealOptions): LoadedGame {
    const current = session.getSavedGame();
    if (countPlayedEntries(current)) replaced = current;
    // The page has no menu, so Play Again after an ungraded game returns to the teacher's board.
    const isSame = next.size === previous.game.size && next.practice === previous.game.practice;
    const shouldReturn =
      isSame && !isGraded(previous, page) && session.actor.getSnapshot().matches('gameOver');
    return dealGame(deck, shouldReturn ? teacherOptions : { ...next, look });
  }

  async function load(request?: 'undo'): Promise<LoadedGame> {
    const saved = request === 'undo' ? replaced : reporter.resumedGame;
    return saved
      ? { deck, game: { ...saved, task, replaced: undefined } }
      : dealGame(deck, teacherOptions);
  }

  const session: GameSession<'undo'> = createFullSession({ load, dealNext });

  function suspend(): void {
    const game = session.getSavedGame();
    const shouldSave = game.entries.length > 0 && isGraded({ deck, game }, page);
    reporter.suspend(shouldSave ? game : undefined);
  }

  for (const type of ['dealt', 'matched', 'missed', 'hinted'] as const)
    session.actor.on(type, suspend);
  session.actor.on('matched', reporter.commitIfDue);
  session.actor.on('paused', () => {
    suspend();
    reporter.commit();
  });
  session.actor.on('won', () => {
    const won = session.getSavedGame();
    if (isGraded({ deck, game: won }, page)) reporter.complete(won, deck);
  });
  return session;
}

const SUSPEND_DATA = 'cmi.suspend_data';

/**
 * Replaces the SCORM API when there is no learning platform. It saves to sessionStorage, so that a
 * game survives a reload but the next pupil starts a new one. Blocked storage is ignored.
 */
export function createTabScormApi(edition: string): ScormApi {
  const key = `${KEY_PREFIX}page:${edition}`;
  const succeed = (): string => 'true';
  return {
    LMSInitialize: succeed,
    LMSCommit: succeed,
    LMSFinish: succeed,
    LMSGetValue: (element) =>
      (element === SUSPEND_DATA && tryCall(() => sessionStorage.getItem(key))) || '',
    LMSSetValue(element, value) {
      if (element === SUSPEND_DATA) tryCall(() => sessionStorage.setItem(key, value));
      return succeed();
    },
  };
}
