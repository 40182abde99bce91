// The pupil's part of a task: who is playing, their tries, and handing in.
// Each game counts as a try from its first flip, finished or not.
import type { Point } from '$lib/game/doubleTap';
import { createSeed } from '$lib/game/random';
import { markPairs } from '$lib/game/verdicts';
import type { GameSession } from '$lib/session/gameSession';
import type { SavedGame } from '$lib/session/savedGame';
import type { LocalStore } from '$lib/storage/localStore';
import { writeResultLink } from './resultLink';
import { createTaskPair, getNameKey } from './task';
import {
  getNextAttempt,
  mergeTries,
  triesFormat,
  type Pupil,
  type TaskTry,
  type Tries,
} from './triesFormat';

/** What a task needs from its host: the site or an exported page. */
export interface TaskHost {
  store: LocalStore;
  /** The URL of the page on which the teacher collects results. */
  classPage: string;
  /** The name that is suggested to the first pupil on this device. */
  name?: string;
  /** The saved games that the host can resume, besides the current one. */
  unfinished?: { list(): SavedGame[]; resume(id: string): void };
}

/** An answer to "Who is playing?". A pupil who has never handed in has no name. */
export interface PupilChoice {
  id: string;
  name?: string;
  lastPlayedAt?: number;
}

const NO_TRIES: Tries = { pupils: [], tries: [] };

export class PupilSession {
  /** The id of the pupil who is playing. It is undefined while "Who is playing?" is asked. */
  pupilId: string | undefined = $state();
  /** The seed of the try that the hand-in dialog shows. */
  shownSeed: string | undefined = $state();
  readonly host: TaskHost;
  readonly #session: GameSession;
  #taskId: string | undefined = $state();
  #stored: Tries = $state.raw(NO_TRIES);

  constructor(session: GameSession, host: TaskHost) {
    this.#session = session;
    this.host = host;
  }

  get pupil(): Pupil | undefined {
    return this.#findPupil(this.pupilId);
  }

  /** The won tries of the pupil who is playing, newest first. */
  get wonTries(): TaskTry[] {
    return this.#stored.tries.filter(({ pupil, wrong }) => pupil === this.pupilId && wrong);
  }

  get suggestedName(): string {
    const isFirstPupil = this.#stored.tries.every(({ pupil }) => pupil === this.pupilId);
    return this.pupil?.name ?? (isFirstPupil ? (this.host.name ?? '') : '');
  }

  /** The pupils with a name, and those without one who have played this task. Latest first. */
  get choices(): PupilChoice[] {
    const choices: PupilChoice[] = [];
    for (const { pupil: id, task, at } of this.#stored.tries) {
      const name = this.#findPupil(id)?.name;
      const isListed = choices.some((choice) => choice.id === id);
      if (!isListed && (name || task.id === this.#taskId)) {
        choices.push({ id, name, lastPlayedAt: at });
      }
    }
    return choices;
  }

  /** Decides whether to ask who is playing. Call it when a task's game has been loaded. */
  openTask({ isReload }: { isReload: boolean }): void {
    const { task, deal } = this.#session.getLoaded()!.game;
    this.#read();
    const owner = this.#findTry(deal.seed)?.pupil;
    const isSamePupil = task === this.#taskId && (!owner || owner === this.pupilId);
    this.#taskId = task;
    if (isSamePupil) return;
    if (isReload && owner) this.pupilId = owner;
    else this.pupilId = this.choices.length ? undefined : createSeed();
  }

  askWhoIsPlaying(): void {
    this.#read();
    this.pupilId = this.shownSeed = undefined;
  }

  /** Opens the pupil's own unfinished game, or else a new one. Without an id, the pupil is new. */
  choosePupil(id: string = createSeed(), point?: Point): void {
    const session = this.#session;
    this.pupilId = id;
    const isOwnUnfinished = ({ task, deal }: SavedGame): boolean => {
      const found = this.#findTry(deal.seed);
      return task === this.#taskId && found?.pupil === id && !found.wrong;
    };
    if (isOwnUnfinished(session.getSavedGame())) return;
    const saved = this.host.unfinished?.list().find(isOwnUnfinished);
    if (saved) return this.host.unfinished!.resume(saved.id);
    const next = session.createNextGame({ practice: undefined });
    // With `replaced`, Undo would lead to another pupil's game.
    session.deal({ ...next, game: { ...next.game, replaced: undefined } }, point);
    // A pupil without a name has never handed in, so their won game continues with the hand-in.
    if (!this.pupil) this.shownSeed = this.wonTries[0]?.seed;
  }

  /** Stores the current game as a try, and its marks once it is won. It can be called repeatedly. */
  saveTry(title: string): void {
    const snapshot = this.#session.actor.getSnapshot();
    const loaded = this.#session.getLoaded(snapshot);
    const pupil = this.pupilId;
    if (!pupil || !loaded?.game.task || loaded.game.practice) return;
    const { deck, game } = loaded;
    const isWon = snapshot.matches('gameOver');
    // This runs on every flip, so it returns before reading storage if nothing has changed.
    if (!snapshot.context.entries.length || (this.#findTry(game.deal.seed) && !isWon)) return;
    const { tries } = this.#read();
    const saved = this.#findTry(game.deal.seed);
    if (saved?.wrong) return;
    const marks = markPairs(snapshot.context);
    const pairs = marks.map(({ pair }) => createTaskPair(pair, deck.pairs[pair]));
    const task = { id: loaded.game.task, title, deck: deck.own ? '' : deck.id, pairs };
    const attempt = getNextAttempt(tries, pupil, task.id);
    const wrong = isWon ? marks.flatMap(({ pair, isRight }) => (isRight ? [] : pair)) : undefined;
    const started = saved ?? { seed: game.deal.seed, task, pupil, attempt, at: Date.now() };
    this.#write({ pupils: [], tries: [{ ...started, wrong }] });
  }

  /** Whether a name typed for a new result could be either a correction or another pupil. */
  isNameAmbiguous(wonTry: TaskTry, name: string): boolean {
    return !wonTry.isHandedIn && getNameKey(this.pupil?.name ?? name) !== getNameKey(name);
  }

  /** Gives the pupil this name, and replaces the game's result dialog with the hand-in dialog. */
  handIn(wonTry: TaskTry, name: string): void {
    this.#read();
    const before = this.#findPupil(wonTry.pupil);
    const nameVersion = (before?.nameVersion ?? 0) + Number(before?.name !== name);
    const pupil = { id: wonTry.pupil, name, nameVersion };
    this.#write({ pupils: [pupil], tries: [{ ...wonTry, isHandedIn: true }] });
    this.showTry(wonTry);
  }

  /** Hands in a game that someone played without saying first that they are a new pupil. */
  handInAsNewPupil(wonTry: TaskTry, name: string): void {
    this.pupilId = createSeed();
    this.handIn({ ...wonTry, pupil: this.pupilId, attempt: 1 }, name);
  }

  showTry({ seed }: TaskTry): void {
    this.#session.sendIfAllowed({ type: 'CLOSE' });
    this.shownSeed = seed;
  }

  /** Returns the result link of a try that has been handed in. */
  async createLink({ seed, task, pupil, attempt, wrong = [] }: TaskTry): Promise<string> {
    const { name, nameVersion } = this.#findPupil(pupil)!;
    const result = { seed, pupil, name, nameVersion, attempt, wrong };
    return this.host.classPage + (await writeResultLink({ task, result }));
  }

  #findPupil(id: string | undefined): Pupil | undefined {
    return this.#stored.pupils.find((pupil) => pupil.id === id);
  }

  #findTry(seed: string): TaskTry | undefined {
    return this.#stored.tries.find((each) => each.seed === seed);
  }

  /** Every change starts from storage, because another tab may have added a try. */
  #read(): Tries {
    return (this.#stored = this.host.store.read(triesFormat) ?? NO_TRIES);
  }

  #write(changes: Tries): void {
    this.#stored = mergeTries(changes, this.#stored);
    this.host.store.write(triesFormat, this.#stored);
  }
}

const pupilSessions = new WeakMap<GameSession, PupilSession>();

/** The board and the result dialog have no common parent in a task, but need the same pupil. */
export function getPupilSession(session: GameSession, host: TaskHost): PupilSession {
  if (!pupilSessions.has(session)) pupilSessions.set(session, new PupilSession(session, host));
  return pupilSessions.get(session)!;
}
