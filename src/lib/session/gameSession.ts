// Runs the statechart for one host: the site, the element, an exported page or the visualizer.
import { createActor, fromPromise, type ActorOptions } from 'xstate';
import type { Deck } from '$lib/decks/deck';
import { createOpponent } from '$lib/game/computer';
import type { Deal } from '$lib/game/deal';
import type { Point } from '$lib/game/doubleTap';
import { gameMachine, type GameActor, type GameSnapshot } from '$lib/game/machine';
import { createSavedLog, restoreState } from '$lib/game/replay';
import { DELAYS, type Command, type DelayName, type LoadedState } from '$lib/game/setup';
import { createGameState, type GameState } from '$lib/game/state';
import {
  copyDealOptions,
  dealGame,
  getOptionsAfterWin,
  getRestartOptions,
  getUndoGameId,
  type DealOptions,
  type LoadedGame,
} from './dealing';
import type { SavedGame } from './savedGame';

/** `Request` is what the host passes to `open`. `Loaded` is what its `load` returns. */
export interface SessionOptions<Request, Loaded extends LoadedGame> {
  /** Runs at the start and after each `open`. If it rejects, the machine goes to `failed`. */
  load: (request: Request | undefined, signal: AbortSignal) => Promise<Loaded>;
  /** Returns the state of a loaded game. Without it, every loaded game starts unplayed. */
  restore?: (game: SavedGame) => LoadedState;
  /** Deals the game that follows `previous`. Restart and Play Again need it. */
  dealNext?: (previous: Loaded, options: DealOptions) => Loaded;
  createOpponent?: typeof createOpponent;
  /** Called each time a delay starts. Returns its length in ms, or undefined for the default. */
  getDelay?: (name: DelayName, state: GameState) => number | undefined;
  /** Whether a person's miss stays face up until the next tap. */
  untilTap?: boolean;
  /** Replaces the real clock in tests. */
  clock?: ActorOptions<typeof gameMachine>['clock'] & { now: () => number };
}

export interface GameSession<Request = never, Loaded extends LoadedGame = LoadedGame> {
  /** The host starts the actor. Until then nothing runs, so a session can be prerendered. */
  actor: GameActor;
  now(): number;
  /** Sends a command to the machine, with the current time. */
  send(command: Command): void;
  /** Sends a command only if the machine accepts it now. Returns whether it was sent. */
  sendIfAllowed(command: Command): boolean;
  /** Reports a tap on a card. The machine decides what it means. */
  tap(position: number, point?: Point): void;
  /** Pauses the current game, so that it is saved, and loads another. */
  open(request?: Request, point?: Point): void;
  /** Like `open`, for a new game that needs no loading. */
  deal(loaded: Loaded, point?: Point): void;
  /** Returns the deck and the game as they were loaded, or undefined while loading or failed. */
  getLoaded(snapshot?: GameSnapshot): Loaded | undefined;
  /** Like `getLoaded`, but still returns the previous game while the next one loads. */
  getLastLoaded(snapshot?: GameSnapshot): Loaded | undefined;
  /** Replaces the current game's deck. The dealt pairs must have the same indexes in both. */
  replaceDeck(deck: Deck): void;
  /** Returns the current game as it would be saved now. */
  getSavedGame(): SavedGame;
  /** Returns a game such as `playAgain` would deal, without starting it. */
  createNextGame(changes?: Partial<DealOptions>): Loaded;
  playAgain(changes?: Partial<DealOptions>, point?: Point): void;
  restart(): void;
}

export function createGameSession<Request, Loaded extends LoadedGame>(
  options: SessionOptions<Request, Loaded>,
): GameSession<Request, Loaded> {
  const { clock = globalThis, untilTap, getDelay } = options;
  const now = (): number => options.clock?.now() ?? Math.round(performance.now());

  // The machine knows only the deal. The deck and the host's other data are looked up by that deal.
  const loadedByDeal = new WeakMap<Deal, Loaded>();
  /** The argument of the latest `open`. RETRY loads it again. */
  let lastRequest: Request | undefined;

  const load = fromPromise<LoadedState>(async ({ signal }) => {
    const loaded = await options.load(lastRequest, signal);
    const state = options.restore?.(loaded.game) ?? createGameState(loaded.game.deal);
    loadedByDeal.set(state.deal, loaded);
    return state;
  });
  const opponent = options.createOpponent?.(clock, now);
  const delays = Object.fromEntries(
    (Object.keys(DELAYS) as DelayName[]).map((name) => [
      name,
      ({ context }: { context: GameState }): number => getDelay?.(name, context) ?? DELAYS[name],
    ]),
  );
  const machine = gameMachine.provide({ delays, actors: { load, ...(opponent && { opponent }) } });
  const actor = createActor(machine, { input: { untilTap }, clock });

  const send = (command: Command): void => actor.send({ ...command, now: now() });

  function sendIfAllowed(command: Command): boolean {
    const isAllowed = actor.getSnapshot().can({ ...command, now: now() });
    if (isAllowed) send(command);
    return isAllowed;
  }

  function getLastLoaded(snapshot: GameSnapshot = actor.getSnapshot()): Loaded | undefined {
    return loadedByDeal.get(snapshot.context.deal);
  }

  function getSavedGame(): SavedGame {
    return { ...getLastLoaded()!.game, ...createSavedLog(actor.getSnapshot(), now()) };
  }

  function dealNext(dealOptions: DealOptions): Loaded {
    if (!options.dealNext) throw new Error('This session was created without dealNext.');
    const snapshot = actor.getSnapshot();
    const previous = getLastLoaded()!;
    const carriedOver = snapshot.hasTag('ended')
      ? getOptionsAfterWin(previous.game, snapshot.context)
      : { replaced: getUndoGameId(getSavedGame()) };
    return options.dealNext(previous, { ...dealOptions, ...carriedOver });
  }

  function createNextGame(changes?: Partial<DealOptions>): Loaded {
    return dealNext({ ...copyDealOptions(getLastLoaded()!.game), ...changes });
  }

  function deal(loaded: Loaded, point?: Point): void {
    sendIfAllowed({ type: 'PAUSE' });
    loadedByDeal.set(loaded.game.deal, loaded);
    send({ type: 'DEAL', deal: loaded.game.deal, point });
  }

  return {
    actor,
    now,
    send,
    sendIfAllowed,
    tap: (position, point) => send({ type: 'TAP', position, point }),
    open(request, point) {
      sendIfAllowed({ type: 'PAUSE' });
      lastRequest = request;
      send({ type: 'OPEN', point });
    },
    deal,
    getLoaded: (snapshot = actor.getSnapshot()) =>
      snapshot.matches('loading') || snapshot.matches('failed')
        ? undefined
        : getLastLoaded(snapshot),
    getLastLoaded,
    replaceDeck(deck) {
      loadedByDeal.set(actor.getSnapshot().context.deal, { ...getLastLoaded()!, deck });
    },
    getSavedGame,
    createNextGame,
    playAgain: (changes, point) => deal(createNextGame(changes), point),
    restart: () => deal(dealNext(getRestartOptions(getSavedGame()))),
  };
}

/**
 * Creates a session that can resume saved games, deal again and play against the computer.
 * The element calls `createGameSession` instead, so that its bundle leaves this code out.
 */
export function createFullSession<Request, Loaded extends LoadedGame>(
  options: SessionOptions<Request, Loaded>,
): GameSession<Request, Loaded> {
  return createGameSession({
    restore: restoreState,
    createOpponent,
    dealNext: (previous, next) => ({ ...previous, ...dealGame(previous.deck, next) }),
    ...options,
  });
}

/** Pauses the game while the page is hidden. Returns a function that removes the listeners. */
export function pauseWhenHidden(
  session: GameSession,
  { shouldResume }: { shouldResume: boolean },
): () => void {
  const listeners = new AbortController();
  const isHidden = (): boolean => document.hidden || document.visibilityState === 'hidden';
  const pause = (): boolean => session.sendIfAllowed({ type: 'PAUSE' });
  const followVisibility = (): void => {
    if (isHidden()) pause();
    else if (shouldResume) session.sendIfAllowed({ type: 'RESUME' });
  };
  document.addEventListener('visibilitychange', followVisibility, listeners);
  addEventListener('pagehide', pause, listeners);
  addEventListener('pageshow', followVisibility, listeners);
  // The computer can make the first move in a tab that is already hidden.
  const subscription = session.actor.subscribe(() => isHidden() && pause());
  return () => {
    listeners.abort();
    subscription.unsubscribe();
  };
}
