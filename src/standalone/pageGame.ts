import { fromPageDeck } from '$lib/features/classroom/pageDeck';
import type { Lesson } from '$lib/features/classroom/scorm/lesson';
import type { PageData } from '$lib/features/classroom/webPage';
import { pairsFor, reachOf } from '$lib/decks/deck';
import { pairCount } from '$lib/game/deal';
import { playedCount } from '$lib/game/log';
import { people } from '$lib/game/seats';
import { dealFrom, type LoadedGame, type DealOptions } from '$lib/session/dealing';
import { createSeries, type Series } from '$lib/session/series';
import type { SavedGame } from '$lib/session/savedGame';

/** Whether it is the teacher's board. A practice, or a small board after one, would be an easy 100. */
export function counts({ deck, game }: LoadedGame, page: PageData): boolean {
  return !game.practice && pairCount(game.deal) >= pairsFor(page.size, reachOf(deck));
}

/** The page as a host: it goes on with a suspended game, and tells the lesson what happens. */
export function pageGame(page: PageData, lesson: Lesson): Series<'undo'> {
  const deck = fromPageDeck(page.deck);
  const { task } = page;
  const { look } = page.options;
  const wish = { size: page.size, seats: people(page.players), look, task };
  let replaced: SavedGame | undefined;

  function redeal(last: LoadedGame, next: DealOptions): LoadedGame {
    const current = game.progress();
    if (playedCount(current)) replaced = current;
    // With no menu to go to, Play Again has to lead back to the teacher's board.
    const isSame = next.size === last.game.size && next.practice === last.game.practice;
    const leadsBack = isSame && !counts(last, page) && game.actor.getSnapshot().matches('gameOver');
    return dealFrom(deck, leadsBack ? wish : { ...next, look });
  }

  async function load(request?: 'undo'): Promise<LoadedGame> {
    const saved = request === 'undo' ? replaced : lesson.resumed;
    return saved ? { deck, game: { ...saved, task, replaced: undefined } } : dealFrom(deck, wish);
  }

  const game: Series<'undo'> = createSeries<'undo', LoadedGame>({ load, redeal });

  function suspend(): void {
    const progress = game.progress();
    const isKept = progress.entries.length > 0 && counts({ deck, game: progress }, page);
    lesson.suspend(isKept ? progress : undefined);
  }

  for (const news of ['dealt', 'matched', 'missed', 'hinted'] as const)
    game.actor.on(news, suspend);
  game.actor.on('matched', lesson.commitIfDue);
  game.actor.on('paused', () => {
    suspend();
    lesson.commit();
  });
  game.actor.on('won', () => {
    const won = game.progress();
    if (counts({ deck, game: won }, page)) lesson.complete(won, deck);
  });
  return game;
}
