import { getReadyDeckId, parseReadyDeckId, type ReadyDeckChoice } from '$lib/decks/ready/ids';
import { READY_DECKS } from '$lib/decks/ready/definitions';
import type { LearnChoices } from './learnChoices';

/** All decks of pictures and words share one saved language. */
const getChoiceKey = (deck: string): string =>
  READY_DECKS[deck].group === 'words' ? 'words' : deck;

/** Returns the deck with the options that were last chosen for it, or with its defaults. */
export function getSavedChoice(
  deck: string,
  chosen: LearnChoices,
  language: string,
): ReadyDeckChoice {
  const saved = parseReadyDeckId(`${deck}:${chosen[getChoiceKey(deck)]}`);
  return saved ?? { deck, ...READY_DECKS[deck].getDefaults(language) };
}

export function addChoice(chosen: LearnChoices, ready: ReadyDeckChoice): LearnChoices {
  return { ...chosen, [getChoiceKey(ready.deck)]: getReadyDeckId(ready).split(':')[1] };
}
