import type { InspectedMicrostepEvent } from 'xstate';
import { loadBuiltInDeck } from '$lib/decks/loadBuiltIn';
import { DEFAULT_DECK } from '$lib/decks/builtIn';
import type { GameSnapshot } from '$lib/game/machine';
import { isMatch } from '$lib/game/matching';
import { type Command, DELAYS, type DelayName } from '$lib/game/setup';
import { getPhase, type Phase, createGameState, type GameState } from '$lib/game/state';
import { dealGame, type LoadedGame } from '$lib/session/dealing';
import { createFullSession, type GameSession } from '$lib/session/gameSession';
import {
  type ChartSelection,
  listActiveGuards,
  getLeafState,
  getTransitionId,
  formatEventType,
} from './model';

export const DEMO_PAIRS = 3;
const SLOW_MOTION_EXTRA_MS = 1400;
/** Every delay lasts at least this long, so that each state can be seen in the diagram. */
const MIN_DELAY_MS = 600;
const EXAMPLE_DELAY_MS = 4000;
const IGNORED_NOTICE_MS = 2500;
const MAX_LOGGED_EVENTS = 8;

/** The switches that change the deal. */
export const DEMO_OPTIONS = ['computer', 'lookFirst', 'levelRules'] as const;
type DemoOptions = Partial<Record<(typeof DEMO_OPTIONS)[number], boolean>>;

interface ChartExample {
  /** Sent right after the deal. In an example, the cards at positions 0 and 1 never match. */
  commands: Command[];
  selection: ChartSelection;
  /** The delay that the example explains. It is lengthened during the first move. */
  slowedDelay?: DelayName;
  isComputerFirst?: boolean;
}

const createFlips = (...positions: number[]): Command[] =>
  positions.map((position) => ({ type: 'FLIP', position }));

/** The examples under "Try this". */
export const EXAMPLES = {
  blocked: {
    commands: createFlips(0, 1, 2),
    selection: { key: 'evaluating' },
    slowedDelay: 'revealDelay',
  },
  delayed: {
    commands: createFlips(0, 1),
    selection: { key: 'unmatched', name: 'missDelay' },
    slowedDelay: 'missDelay',
  },
  resumed: { commands: [...createFlips(0), { type: 'PAUSE' }], selection: { key: 'history' } },
  invoked: { commands: [], selection: { key: 'ready', name: 'opponent' }, isComputerFirst: true },
} satisfies Record<string, ChartExample>;

export type ExampleName = keyof typeof EXAMPLES;

interface LoggedEvent {
  number: number;
  event: string;
  position: number | undefined;
  phase: Phase;
  /** The same as `phase`, except that it names the substate of `gameOver`. */
  leafState: string;
  /** Set only if the event was ignored. Empty if the active states have no transition for it. */
  failedGuards: string[] | undefined;
}

/** The game on the statechart page, and what the page shows about it. Nothing is saved. */
export class Demo {
  readonly session: GameSession;
  isSlow: boolean = $state(false);
  options: DemoOptions = $state.raw({});
  selection: ChartSelection | undefined = $state.raw();
  /** The example that dealt the current game, if any. */
  example: ExampleName | undefined = $state();
  /** The id of the latest transition. */
  lastTransition: string | undefined = $state();
  /** The latest ignored event. It is cleared after `IGNORED_NOTICE_MS`. */
  ignored: LoggedEvent | undefined = $state.raw();
  /** The length of the latest delay, for the diagram's progress bar. */
  delayMs: number = $state(0);
  /** Newest first. */
  events: LoggedEvent[] = $state.raw([]);

  #nextExample: ExampleName | undefined;
  #ignoredTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(untilTap: boolean) {
    this.session = createFullSession({
      load: () => this.#load(),
      // In an example a miss always turns back on a timer, whatever the player's setting is.
      restore: ({ deal }) => ({
        ...createGameState(deal),
        untilTap: untilTap && !this.#nextExample,
      }),
      getDelay: (name, state) => (this.delayMs = this.#getDelay(name, state)),
    });
    const { actor } = this.session;
    actor.on('dealt', () => this.#startExample());
    actor.system.inspect((inspected) => {
      if (inspected.type === '@xstate.microstep' && inspected.actorRef === actor)
        this.#logEvent(inspected);
    });
  }

  showExample(name: ExampleName): void {
    const { selection, isComputerFirst }: ChartExample = EXAMPLES[name];
    this.#nextExample = name;
    this.selection = selection;
    this.dealWith({ computer: isComputerFirst });
  }

  dealWith(options: DemoOptions): void {
    this.options = options;
    this.session.open();
  }

  #startExample(): void {
    this.example = this.#nextExample;
    this.#nextExample = undefined;
    this.ignored = undefined;
    if (this.example) EXAMPLES[this.example].commands.forEach(this.session.send);
  }

  #logEvent({ event, snapshot, _transitions: [transition] }: InspectedMicrostepEvent): void {
    // TAP is not listed, because the event that it raises follows at once.
    if (event.type === 'xstate.stop' || event.type === 'TAP') return;
    const logged = {
      number: (this.events[0]?.number ?? 0) + 1,
      event: formatEventType(event.type),
      position: event.position,
      phase: getPhase(snapshot as GameSnapshot),
      leafState: getLeafState(snapshot as GameSnapshot),
      failedGuards: transition ? undefined : listActiveGuards(snapshot as GameSnapshot, event.type),
    };
    this.events = [logged, ...this.events].slice(0, MAX_LOGGED_EVENTS);
    if (transition) this.lastTransition = getTransitionId(transition);
    else this.#showIgnored(logged);
  }

  #showIgnored(logged: LoggedEvent): void {
    this.ignored = logged;
    clearTimeout(this.#ignoredTimer);
    this.#ignoredTimer = setTimeout(() => (this.ignored = undefined), IGNORED_NOTICE_MS);
  }

  #getDelay(name: DelayName, { entries }: GameState): number {
    const example: ChartExample | undefined = this.example && EXAMPLES[this.example];
    if (name === example?.slowedDelay && entries.length <= 2) return EXAMPLE_DELAY_MS;
    return Math.max(DELAYS[name], MIN_DELAY_MS) + (this.isSlow ? SLOW_MOTION_EXTRA_MS : 0);
  }

  async #load(): Promise<LoadedGame> {
    const deck = await loadBuiltInDeck(DEFAULT_DECK);
    const { computer, lookFirst, levelRules } = this.options;
    const loaded = dealGame(deck, {
      size: '3x2',
      look: lookFirst ? 'first' : undefined,
      hasHearts: levelRules && !computer,
      hasSwaps: levelRules,
      seats: computer ? ['person', 'medium'] : ['person'],
      firstSeat: this.#nextExample && computer ? 1 : 0,
    });
    if (this.#nextExample && isMatch(loaded.game.deal, 0, 1)) return this.#load();
    // The board's panel is short and wide, so a portrait window must not change the columns.
    loaded.game.deal.columns = undefined;
    return loaded;
  }
}
