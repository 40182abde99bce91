import type { Spot } from '$lib/game/press';
import { rebuild, savedLogOf } from '$lib/game/replay';
import { computerLogic } from '$lib/game/computer';
import type { SavedGame } from './savedGame';
import { createGame, type Game, type Host } from './createGame';
import {
  afterWin,
  dealFrom,
  copyDealOptions,
  replacedBy,
  restartOf,
  type LoadedGame,
  type DealOptions,
} from './dealing';

/** Game after game from one deck: each can be saved, and the computer can take a seat. */
export interface Series<Request = never, Kind extends LoadedGame = LoadedGame> extends Game<
  Request,
  Kind
> {
  restart(): void;
  /** After a win. */
  playAgain(changes?: Partial<DealOptions>, spot?: Spot): void;
  /** What Play Again would deal. */
  nextSetup(changes?: Partial<DealOptions>): Kind;
  /** The game on the table, as it would be saved now. */
  progress(): SavedGame;
}

export interface SeriesHost<Request, Kind extends LoadedGame> extends Host<Request, Kind> {
  /** Deals the next game from what is loaded. By default, from the same deck. */
  redeal?: (previous: Kind, wish: DealOptions) => Kind;
}

export function createSeries<Request, Kind extends LoadedGame>({
  redeal = (previous, wish): Kind => ({ ...previous, ...dealFrom(previous.deck, wish) }),
  ...host
}: SeriesHost<Request, Kind>): Series<Request, Kind> {
  const game = createGame({ rebuild, opponent: computerLogic, ...host });
  const { actor } = game;

  const current = (): Kind => actor.getSnapshot().context.setup as Kind;
  const progress = (): SavedGame => ({
    ...current().game,
    ...savedLogOf(actor.getSnapshot(), game.now()),
  });

  function next(wish: DealOptions): Kind {
    const snapshot = actor.getSnapshot();
    const ending = snapshot.matches('gameOver')
      ? afterWin(current().game, snapshot.context)
      : { replaced: replacedBy(progress()) };
    return redeal(current(), { ...wish, ...ending });
  }

  function deal(setup: Kind, spot?: Spot): void {
    game.offer({ type: 'PAUSE' });
    game.send({ type: 'DEAL', deal: setup.game.deal, setup, spot });
  }

  const nextSetup = (changes?: Partial<DealOptions>): Kind =>
    next({ ...copyDealOptions(current().game), ...changes });

  return {
    ...game,
    progress,
    nextSetup,
    restart: () => deal(next(restartOf(progress()))),
    playAgain: (changes, spot) => deal(nextSetup(changes), spot),
  };
}
