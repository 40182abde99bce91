// The pupil's part of a task. Each game counts as a try from its first flip, finished or not.
import type { Snippet } from 'svelte';
import type { Face } from '$lib/decks/deck';
import { truncate, isTooLong } from '$lib/decks/schema';
import { markPairs, type PairMark } from '$lib/game/verdicts';
import type { LoadedGame } from '$lib/session/dealing';
import type { GameSession } from '$lib/session/gameSession';
import type { LocalStore } from '$lib/storage/localStore';
import { writeResultLink } from './resultLink';
import { mergeTries, getNameKey, triesFormat, type Task, type TaskTry } from './triesFormat';

/** What the task components need from their host: the site or an exported page. */
export interface TaskHost {
  store: LocalStore;
  /** The URL of the page on which the teacher collects results. */
  classPage: string;
  /** The name that is suggested until the pupil has handed in a result. */
  name?: string;
  /** Rendered above the result link, which it gets as its argument. The site shows a QR code. */
  extras?: Snippet<[string]>;
}

/** Sides longer than this are shortened, so that the result link still fits in a QR code. */
const MAX_SIDE_LENGTH = 40;

export const shortenSideName = ({ name }: Pick<Face, 'name'>): string =>
  isTooLong(name, MAX_SIDE_LENGTH) ? `${truncate(name, MAX_SIDE_LENGTH - 1)}…` : name;

export const listTries = (store: LocalStore): TaskTry[] => store.read(triesFormat)?.tries ?? [];

function replaceTry(store: LocalStore, changed: TaskTry): void {
  const tries = listTries(store).map((each) => (each.seed === changed.seed ? changed : each));
  store.write(triesFormat, { tries });
}

function createTask({ deck, game }: LoadedGame, marks: PairMark[], title: string): Task {
  const pairs = marks.map(({ pair }): Task['pairs'][number] => {
    const [front, back] = deck.pairs[pair];
    return [pair, shortenSideName(front), shortenSideName(back)];
  });
  // An own deck's id is left out, because the deck has another id on the teacher's device.
  return { id: game.task!, title, deck: deck.own ? '' : deck.id, pairs };
}

/**
 * Saves and returns the try for the current game, or returns undefined if the game is not a try.
 * Calling it again for the same game adds no second try.
 */
export function saveTry(
  session: GameSession,
  store: LocalStore,
  title: string,
): TaskTry | undefined {
  const snapshot = session.actor.getSnapshot();
  const loaded = session.getLoaded(snapshot);
  if (!loaded?.game.task || loaded.game.practice || !snapshot.context.entries.length)
    return undefined;
  const { seed } = loaded.game.deal;
  const marks = markPairs(snapshot.context);
  const tries = listTries(store);
  let saved = tries.find((each) => each.seed === seed);
  if (!saved) {
    saved = { seed, task: createTask(loaded, marks, title) };
    store.write(triesFormat, mergeTries({ tries: [saved] }, { tries }));
  }
  if (snapshot.matches('gameOver') && !saved.wrong) {
    const wrong = marks.flatMap(({ pair, isRight }) => (isRight ? [] : pair));
    saved = { ...saved, wrong };
    replaceTry(store, saved);
  }
  return saved;
}

/**
 * Returns which of this pupil's tries at the task this is, counted from 1. Pupils may share a
 * device, so a try without a name counts for the pupil who handed in next.
 */
export function getAttemptNumber({ seed, task }: TaskTry, name: string, store: LocalStore): number {
  const tries = listTries(store).filter((each) => each.task.id === task.id);
  let pupil = name;
  let attempt = 1;
  for (const earlier of tries.slice(tries.findIndex((each) => each.seed === seed) + 1)) {
    pupil = earlier.name ?? pupil;
    if (getNameKey(pupil) === getNameKey(name)) attempt++;
  }
  return attempt;
}

/** Saves the pupil's name with the try, and returns the URL fragment of the result link. */
export function handIn(wonTry: TaskTry, name: string, store: LocalStore): Promise<string> {
  const { seed, task, wrong = [] } = wonTry;
  replaceTry(store, { ...wonTry, name });
  return writeResultLink({
    task,
    result: { seed, name, wrong, attempt: getAttemptNumber(wonTry, name, store) },
  });
}
