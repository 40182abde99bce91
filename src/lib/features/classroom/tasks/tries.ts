// The pupil's side: each game of a task is a try from its first move on, finished or not.
import type { Face } from '$lib/decks/deck';
import { clipped, isTooLong } from '$lib/decks/model';
import { marksOf, type Mark } from '$lib/game/marks';
import type { LoadedGame } from '$lib/session/dealing';
import type { Series } from '$lib/session/series';
import type { LocalStore } from '$lib/storage/localStore';
import { mergedTries, nameKey, triesFormat, type Task, type Try } from './triesFormat';
import { writeResult } from './resultLink';

/** Keeps a result of whole sentences within a QR code. */
const SIDE_LENGTH = 40;

export const briefName = ({ name }: Pick<Face, 'name'>): string =>
  isTooLong(name, SIDE_LENGTH) ? `${clipped(name, SIDE_LENGTH - 1)}…` : name;

export const triesIn = (store: LocalStore): Try[] => store.read(triesFormat)?.tries ?? [];

function change(store: LocalStore, changed: Try): void {
  const tries = triesIn(store).map((each) => (each.seed === changed.seed ? changed : each));
  store.write(triesFormat, { tries });
}

function taskOf({ deck, game }: LoadedGame, marks: Mark[], title: string): Task {
  const pairs = marks.map(({ pair }): Task['pairs'][number] => {
    const [front, back] = deck.pairs[pair];
    return [pair, briefName(front), briefName(back)];
  });
  // An own deck has another id on the teacher's device.
  return { id: game.task!, title, deck: deck.own ? '' : deck.id, pairs };
}

/** Notes the game on the table, if it is a try. It may be called at any time, and again. */
export function noteTry(game: Series, store: LocalStore, title: string): Try | undefined {
  const snapshot = game.actor.getSnapshot();
  const setup = game.setupOf(snapshot);
  if (!setup?.game.task || setup.game.practice || !snapshot.context.entries.length)
    return undefined;
  const { seed } = setup.game.deal;
  const marks = marksOf(snapshot.context);
  const tries = triesIn(store);
  let noted = tries.find((each) => each.seed === seed);
  if (!noted) {
    noted = { seed, task: taskOf(setup, marks, title) };
    store.write(triesFormat, mergedTries({ tries: [noted] }, { tries }));
  }
  if (snapshot.matches('gameOver') && !noted.wrong) {
    const wrong = marks.flatMap(({ pair, isRight }) => (isRight ? [] : pair));
    noted = { ...noted, wrong };
    change(store, noted);
  }
  return noted;
}

/** On a device that pupils share, a try without a name is that of whoever handed in next. */
export function attemptOf({ seed, task }: Try, name: string, store: LocalStore): number {
  const tries = triesIn(store).filter((each) => each.task.id === task.id);
  let pupil = name;
  let attempt = 1;
  for (const earlier of tries.slice(tries.findIndex((each) => each.seed === seed) + 1)) {
    pupil = earlier.name ?? pupil;
    if (nameKey(pupil) === nameKey(name)) attempt++;
  }
  return attempt;
}

/** Gives the fragment of the link. */
export function handIn(won: Try, name: string, store: LocalStore): Promise<string> {
  const { seed, task, wrong = [] } = won;
  change(store, { ...won, name });
  return writeResult({ task, result: { seed, name, wrong, attempt: attemptOf(won, name, store) } });
}
