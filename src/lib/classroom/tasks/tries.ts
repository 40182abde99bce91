// The pupil's side: each game of a task is a try from its first move on, finished or not.
import type { Face } from '../../decks/deck';
import { clipped, isTooLong } from '../../decks/model';
import { pairOf } from '../../game/deal';
import { marksOf } from '../../learning/marks';
import type { Setup } from '../../play/dealing';
import type { Series } from '../../play/series';
import type { LocalStore } from '../../storage/localStore';
import { mergedTries, nameKey, triesFormat, type Task, type Try } from '../../storage/tries';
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

function taskOf({ deck, game }: Setup, title: string): Task {
  const places = [...new Set(game.deal.cards.map(pairOf))].sort((a, b) => a - b);
  const pairs = places.map((at): Task['pairs'][number] => {
    const [front, back] = deck.pairs[at];
    return [at, briefName(front), briefName(back)];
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
  const tries = triesIn(store);
  let noted = tries.find((each) => each.seed === seed);
  if (!noted) {
    noted = { seed, task: taskOf(setup, title) };
    store.write(triesFormat, mergedTries({ tries: [noted] }, { tries }));
  }
  if (snapshot.matches('gameOver') && !noted.wrong) {
    const wrong = marksOf(snapshot.context).flatMap(({ pair, isRight }) => (isRight ? [] : pair));
    noted = { ...noted, wrong };
    change(store, noted);
  }
  return noted;
}

/** On a device that pupils share, what another has handed in is no try of this one. */
export function attemptOf({ seed, task }: Try, name: string, store: LocalStore): number {
  const tries = triesIn(store);
  const soFar = tries.slice(tries.findIndex((each) => each.seed === seed) + 1);
  const isOwn = (each: Try): boolean => nameKey(each.name ?? name) === nameKey(name);
  return 1 + soFar.filter((each) => each.task.id === task.id && isOwn(each)).length;
}

/** Gives the fragment of the link. */
export function handIn(won: Try, name: string, store: LocalStore): Promise<string> {
  const { seed, task, wrong = [] } = won;
  change(store, { ...won, name });
  return writeResult({ task, result: { seed, name, wrong, attempt: attemptOf(won, name, store) } });
}
