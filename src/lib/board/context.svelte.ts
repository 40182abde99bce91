import { createContext, onDestroy, type Component, type Snippet } from 'svelte';
import type { Face } from '$lib/decks/deck';
import type { GameSnapshot } from '$lib/game/machine';
import type { Command } from '$lib/game/setup';
import type { GameState } from '$lib/game/state';
import type { LoadedGame } from '$lib/session/dealing';
import type { GameSession } from '$lib/session/gameSession';
import type { CardView } from './cardView';

/**
 * The components that a board needs for text, photos, sounds and figures. A host passes them in
 * from faces/views.ts, so that the site can leave them out of its first load.
 */
export interface FaceViews {
  FaceView: Component<{ face: Face }>;
  ReadingAids: Component<{ cards: CardView[]; lastTurned: number[]; children: Snippet }>;
}

interface ViewOptions {
  isCalm?: boolean;
  isNumbered?: boolean;
  faceViews?: FaceViews;
}
type GetOptions = (lastLoaded?: LoadedGame) => ViewOptions;

/** The game as components see it. The fields are derived, so a flip updates only what changed. */
class CurrentGame {
  readonly session: GameSession;
  snapshot: GameSnapshot;
  readonly state: GameState;
  /** Undefined while a game loads, and after loading has failed. */
  readonly loaded: LoadedGame | undefined;
  /** Like `loaded`, but it is still the previous game while the next one loads. */
  readonly lastLoaded: LoadedGame | undefined;
  /** Calm mode hides the time and the stars, and does not mark a miss as wrong. */
  readonly isCalm: boolean;
  /** Whether each card back shows its number. */
  readonly isNumbered: boolean;
  /** Without these, the board can show only drawings. */
  readonly faceViews: FaceViews | undefined;

  constructor(session: GameSession, getOptions?: GetOptions) {
    this.session = session;
    this.snapshot = $state.raw(session.actor.getSnapshot());
    this.state = $derived(this.snapshot.context);
    this.loaded = $derived(session.getLoaded(this.snapshot));
    this.lastLoaded = $derived(session.getLastLoaded(this.snapshot));
    this.isCalm = $derived(getOptions?.(this.lastLoaded).isCalm ?? false);
    this.isNumbered = $derived(getOptions?.(this.lastLoaded).isNumbered ?? false);
    this.faceViews = $derived(getOptions?.(this.lastLoaded).faceViews);
    onDestroy(session.actor.subscribe((next) => (this.snapshot = next)).unsubscribe);
  }

  /** Whether the statechart would accept the command now. */
  can(command: Command): boolean {
    return this.snapshot.can({ ...command, now: this.session.now() });
  }
}

const [useGame, setGame] = createContext<CurrentGame>();
export { useGame };

/** Makes a session available to `useGame` in the calling component and all below it. */
export function provideGame(session: GameSession, getOptions?: GetOptions): CurrentGame {
  return setGame(new CurrentGame(session, getOptions));
}

type WonGame = Pick<CurrentGame, 'session' | 'state' | 'isCalm'> & { loaded: LoadedGame };

/**
 * Returns the game that has just been won, for the components of the result. The values are not
 * reactive, because the next game is dealt a moment before those components are removed.
 */
export function useWonGame(): WonGame {
  const { session, state, isCalm, loaded } = useGame();
  return { session, state, isCalm, loaded: loaded! };
}
