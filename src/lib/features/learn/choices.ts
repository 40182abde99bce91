import { idOf, parseId, type Ready } from '$lib/decks/ready/ids';
import { READY_DECKS } from '$lib/decks/ready/table';
import type { Chosen } from './learnChoices';

const placeOf = (deck: string): string => (READY_DECKS[deck].group === 'words' ? 'words' : deck);

export function chosenFor(deck: string, chosen: Chosen, language: string): Ready {
  const kept = parseId(`${deck}:${chosen[placeOf(deck)]}`);
  return kept ?? { deck, ...READY_DECKS[deck].usual(language) };
}

export function withChoice(chosen: Chosen, ready: Ready): Chosen {
  return { ...chosen, [placeOf(ready.deck)]: idOf(ready).split(':')[1] };
}
