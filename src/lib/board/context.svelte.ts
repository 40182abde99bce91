import { createContext, onDestroy } from 'svelte';
import type { GameSnapshot } from '$lib/game/machine';
import type { Command } from '$lib/game/setup';
import type { GameState } from '$lib/game/state';
import type { LoadedGame } from '$lib/session/dealing';
import type { GameSession } from '$lib/session/gameSession';

export interface DisplayOptions {
  /** Calm mode hides the time and the stars, and does not mark a miss as wrong. */
  isCalm: boolean;
  /** Whether each card back shows its number. */
  isNumbered: boolean;
}

/** The game as components see it. All fields are reactive, so select from them with `$derived`. */
export interface CurrentGame extends Readonly<DisplayOptions> {
  readonly session: GameSession;
  readonly snapshot: GameSnapshot;
  readonly state: GameState;
  /** Undefined while a game loads, and after loading has failed. */
  readonly loaded: LoadedGame | undefined;
  /** Like `loaded`, but it is still the previous game while the next one loads. */
  readonly lastLoaded: LoadedGame | undefined;
  /** Whether the statechart would accept the command now. */
  can(command: Command): boolean;
}

const [useGame, setGame] = createContext<CurrentGame>();
export { useGame };

/** Makes a session available to `useGame` in the calling component and all below it. */
export function provideGame(
  session: GameSession,
  getOptions: (lastLoaded: LoadedGame | undefined) => Partial<DisplayOptions> = () => ({}),
): CurrentGame {
  let snapshot = $state.raw(session.actor.getSnapshot());
  onDestroy(session.actor.subscribe((next) => (snapshot = next)).unsubscribe);

  // These are derived so that a flip does not update the components that read only them.
  const loaded = $derived(session.getLoaded(snapshot));
  const lastLoaded = $derived(session.getLastLoaded(snapshot));
  const { isCalm = false, isNumbered = false } = $derived(getOptions(lastLoaded));

  return setGame({
    session,
    can: (command) => session.can(snapshot, command),
    get snapshot() {
      return snapshot;
    },
    get state() {
      return snapshot.context;
    },
    get loaded() {
      return loaded;
    },
    get lastLoaded() {
      return lastLoaded;
    },
    get isCalm() {
      return isCalm;
    },
    get isNumbered() {
      return isNumbered;
    },
  });
}

/**
 * Returns the game that has just been won, for the components of the result. The values are not
 * reactive, because the next game is dealt a moment before those components are removed.
 */
export function useWonGame(): CurrentGame & { loaded: LoadedGame } {
  const game = useGame();
  return { ...game, loaded: game.loaded! };
}
