import { loadBuiltIn } from '$lib/site/decks/builtInDecks';
import { gameMachine, type GameSnapshot } from '$lib/game/machine';
import { chartOf, takenTransition, triggerOf } from '$lib/statechart/model';
import { phaseOf, type Phase } from '$lib/game/phase';
import { DELAYS } from '$lib/game/vocabulary';
import { createSeries, type Series } from '$lib/play/series';
import { dealFrom, type Setup } from '$lib/play/dealing';
import { pauseWhenAway } from '$lib/play/hiddenTab';
import { DEFAULT_DECK } from '$lib/storage/settings';

export const DEMO_PAIRS = 3;
const SLOW_MOTION_EXTRA_MS = 1400;
/** No state is left before it can be seen. */
const SHORTEST_MS = 600;
const STEPS_KEPT = 8;

export interface Step {
  number: number;
  event: string;
  position: number | undefined;
  /** Undefined where the machine ignored the event. */
  outcome: Phase | undefined;
}

/** The page's own game. It is given no storage. */
export class Demo {
  readonly game: Series;
  isSlow: boolean = $state(false);
  hasOpponent: boolean = $state(false);
  looksFirst: boolean = $state(false);
  /** The id of the latest transition. */
  taken: string | undefined = $state();
  /** Newest first. */
  steps: Step[] = $state.raw([]);

  constructor(untilTap: boolean) {
    this.game = createSeries({
      load: () => this.#load(),
      untilTap,
      delay: (name) =>
        Math.max(DELAYS[name], SHORTEST_MS) + (this.isSlow ? SLOW_MOTION_EXTRA_MS : 0),
    });
  }

  /** Gives the function that stops it. */
  start(): () => void {
    const { actor } = this.game;
    const chart = chartOf(gameMachine.root);
    let before = actor.getSnapshot();
    actor.system.inspect((seen) => {
      if (seen.type !== '@xstate.snapshot' || seen.actorRef !== actor) return;
      if (/^xstate\.(init|stop)$/.test(seen.event.type)) return;
      const after = seen.snapshot as GameSnapshot;
      const step = {
        number: (this.steps[0]?.number ?? 0) + 1,
        event: triggerOf(seen.event.type),
        position: seen.event.position,
        outcome: after === before ? undefined : phaseOf(after),
      };
      if (step.outcome)
        this.taken = takenTransition(chart, seen.event.type, before.value, after.value);
      before = after;
      this.steps = [step, ...this.steps].slice(0, STEPS_KEPT);
    });
    actor.start();
    const stopWatching = pauseWhenAway(this.game, { resumes: true });
    return () => {
      stopWatching();
      actor.stop();
    };
  }

  async #load(): Promise<Setup> {
    const deck = await loadBuiltIn(DEFAULT_DECK);
    const setup = dealFrom(deck, {
      size: '3x2',
      look: this.looksFirst ? 'first' : undefined,
      seats: this.hasOpponent ? ['person', 'medium'] : ['person'],
    });
    // Its box is low and wide, however the window stands.
    setup.game.deal.columns = undefined;
    return setup;
  }
}
