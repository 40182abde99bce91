import { createActor, fromPromise, type ActorOptions } from 'xstate';
import type { Deck } from '$lib/decks/deck';
import type { Deal } from '$lib/game/deal';
import { gameMachine, type GameActor, type GameSnapshot } from '$lib/game/machine';
import type { Spot } from '$lib/game/press';
import { createGameState, type GameState } from '$lib/game/state';
import { DELAYS, type Command, type Dealt, type GameContext } from '$lib/game/setup';
import type { Opponent } from '$lib/game/computer';

export type Delay = keyof typeof DELAYS;

/** The least that a host's loader brings. */
export interface Loaded {
  deck: Deck;
  game: { deal: Deal };
}

/** All that tells one host of the game from another. */
export interface Host<Request, Kind extends Loaded> {
  /** Runs at the start and at each `open`. A rejection leads to `failed`. */
  load: (request: Request | undefined, signal: AbortSignal) => Promise<Kind>;
  /** Lays out what was loaded, where that may be a game under way. */
  rebuild?: (game: Kind['game']) => GameState;
  opponent?: (timers: Timers, now: () => number) => Opponent;
  /** Asked each time a wait begins; undefined keeps the chart's own. */
  delay?: (name: Delay, table: GameState) => number | undefined;
  /** Whether a miss stays up until CONTINUE. */
  untilTap?: boolean;
  /** For tests. */
  clock?: Timers & { now: () => number };
}

type Timers = NonNullable<ActorOptions<typeof gameMachine>['clock']>;

export interface Game<Request = never, Kind extends Loaded = Loaded> {
  /** Does nothing until it is started, so it is safe to prerender. */
  actor: GameActor;
  now: () => number;
  send(command: Command): void;
  can(snapshot: GameSnapshot, command: Command): boolean;
  /** Sends a command only if the chart takes it, and tells whether it did. */
  offer(command: Command): boolean;
  /** A tap on a card: it ends a miss that waits for one, puts an open card back, or asks for a flip. */
  tap(position: number, spot?: Spot): void;
  /** Pauses the game, which saves it, and loads another. */
  open(request?: Request, spot?: Spot): void;
  /** Undefined while loading or failed. */
  setupOf(snapshot: GameSnapshot): Kind | undefined;
}

export function createGame<Request, Kind extends Loaded>(
  host: Host<Request, Kind>,
): Game<Request, Kind> {
  const { clock = globalThis, untilTap } = host;
  const now = (): number => host.clock?.now() ?? Math.round(performance.now());

  const load = fromPromise<Dealt, GameContext>(async ({ input, signal }) => {
    const setup = await host.load(input.request as Request, signal);
    return { ...(host.rebuild?.(setup.game) ?? createGameState(setup.game.deal)), setup };
  });
  const delays = Object.fromEntries(
    (Object.keys(DELAYS) as Delay[]).map((name) => [
      name,
      ({ context }: { context: GameState }): number => host.delay?.(name, context) ?? DELAYS[name],
    ]),
  );
  const actors = { load, ...(host.opponent && { opponent: host.opponent(clock, now) }) };
  const actor = createActor(gameMachine.provide({ delays, actors }), {
    input: { untilTap },
    clock,
  });

  const send = (command: Command): void => actor.send({ ...command, now: now() });
  const can = (snapshot: GameSnapshot, command: Command): boolean =>
    snapshot.can({ ...command, now: now() });

  function offer(command: Command): boolean {
    const isTaken = can(actor.getSnapshot(), command);
    if (isTaken) send(command);
    return isTaken;
  }

  return {
    actor,
    now,
    send,
    can,
    offer,
    tap(position, spot) {
      const isTaken =
        offer({ type: 'CONTINUE', position }) || offer({ type: 'PUT_BACK', position });
      if (!isTaken) send({ type: 'FLIP', position, spot });
    },
    open(request, spot) {
      offer({ type: 'PAUSE' });
      send({ type: 'OPEN', request, spot });
    },
    setupOf: (snapshot) =>
      snapshot.matches('loading') || snapshot.matches('failed')
        ? undefined
        : (snapshot.context.setup as Kind),
  };
}
