import type { InspectedMicrostepEvent } from 'xstate';
import type { GameSnapshot } from '$lib/game/machine';
import { isMatch } from '$lib/game/matching';
import { phaseOf, type Phase } from '$lib/game/phase';
import { createGameState, type GameState } from '$lib/game/state';
import { DELAYS } from '$lib/game/setup';
import type { Delay } from '$lib/session/createGame';
import { dealFrom, type LoadedGame } from '$lib/session/dealing';
import { createSeries, type Series } from '$lib/session/series';
import { loadBuiltIn } from '$lib/decks/builtInDecks';
import { guardsFor, transitionId, triggerOf, type Selection } from './model';
import { DEFAULT_DECK } from '$lib/features/players/settingsFormat';
import { LESSONS, type Lesson, type LessonName } from './lessons';

export const DEMO_PAIRS = 3;
const SLOW_MOTION_EXTRA_MS = 1400;
/** No state is left before it can be seen. */
const SHORTEST_MS = 600;
const LINGER_MS = 4000;
const IGNORED_MS = 2500;
const STEPS_KEPT = 8;

export interface Step {
  number: number;
  event: string;
  position: number | undefined;
  phase: Phase;
  /** Where the event was ignored: the guards that said no, if it had any transition. */
  refusals: string[] | undefined;
}

/** The page's own game. It is given no storage. */
export class Demo {
  readonly game: Series;
  isSlow: boolean = $state(false);
  hasOpponent: boolean = $state(false);
  looksFirst: boolean = $state(false);
  selection: Selection | undefined = $state.raw();
  /** The one that has set this deal up. */
  lesson: LessonName | undefined = $state();
  /** The id of the latest transition. */
  taken: string | undefined = $state();
  /** The latest event that was ignored, for a moment. */
  ignored: Step | undefined = $state.raw();
  /** How long the latest delay lasts here. */
  waitMs: number = $state(0);
  /** Newest first. */
  steps: Step[] = $state.raw([]);

  #nextLesson: LessonName | undefined;
  #fading: ReturnType<typeof setTimeout> | undefined;

  constructor(untilTap: boolean) {
    this.game = createSeries({
      load: () => this.#load(),
      // In a lesson a miss turns back by itself, whatever the player has set.
      rebuild: ({ deal }) => ({
        ...createGameState(deal),
        untilTap: untilTap && !this.#nextLesson,
      }),
      delay: (name, table) => (this.waitMs = this.#delay(name, table)),
    });
    const { actor } = this.game;
    actor.on('dealt', () => this.#beginLesson());
    actor.system.inspect((seen) => {
      if (seen.type === '@xstate.microstep' && seen.actorRef === actor) this.#note(seen);
    });
  }

  teach(name: LessonName): void {
    const { pointsAt, computerOpens = false }: Lesson = LESSONS[name];
    this.#nextLesson = name;
    this.selection = pointsAt;
    this.hasOpponent = computerOpens;
    this.looksFirst = false;
    this.game.open();
  }

  #beginLesson(): void {
    this.lesson = this.#nextLesson;
    this.#nextLesson = undefined;
    this.ignored = undefined;
    if (this.lesson) LESSONS[this.lesson].opening.forEach(this.game.send);
  }

  #note({ event, snapshot, _transitions: [transition] }: InspectedMicrostepEvent): void {
    if (event.type === 'xstate.stop') return;
    const step = {
      number: (this.steps[0]?.number ?? 0) + 1,
      event: triggerOf(event.type),
      position: event.position,
      phase: phaseOf(snapshot as GameSnapshot),
      refusals: transition ? undefined : guardsFor(snapshot as GameSnapshot, event.type),
    };
    this.steps = [step, ...this.steps].slice(0, STEPS_KEPT);
    if (transition) this.taken = transitionId(transition);
    else this.#showIgnored(step);
  }

  #showIgnored(step: Step): void {
    this.ignored = step;
    clearTimeout(this.#fading);
    this.#fading = setTimeout(() => (this.ignored = undefined), IGNORED_MS);
  }

  #delay(name: Delay, { entries }: GameState): number {
    const lesson: Lesson | undefined = this.lesson && LESSONS[this.lesson];
    if (name === lesson?.lingersOn && entries.length <= 2) return LINGER_MS;
    return Math.max(DELAYS[name], SHORTEST_MS) + (this.isSlow ? SLOW_MOTION_EXTRA_MS : 0);
  }

  async #load(): Promise<LoadedGame> {
    const deck = await loadBuiltIn(DEFAULT_DECK);
    const setup = dealFrom(deck, {
      size: '3x2',
      look: this.looksFirst ? 'first' : undefined,
      seats: this.hasOpponent ? ['person', 'medium'] : ['person'],
      firstSeat: this.#nextLesson && this.hasOpponent ? 1 : 0,
    });
    if (this.#nextLesson && isMatch(setup.game.deal, 0, 1)) return this.#load();
    // Its box is low and wide, however the window stands.
    setup.game.deal.columns = undefined;
    return setup;
  }
}
