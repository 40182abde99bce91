import { faceOf, type Deck, type Face } from '$lib/decks/deck';
import type { Deal } from '$lib/game/deal';
import type { Mark } from '$lib/game/marks';

/** Two names and the sign between them stay within the format's 255 characters. */
const NAME_LENGTH = 120;
const ID_LENGTH = 60;

/** Some platforms refuse a line break, and all count an emoji as two characters. */
function oneLine(name: string): string {
  return name
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .slice(0, NAME_LENGTH)
    .replace(/\p{Cs}/gu, '');
}

/** The same for every pupil. The strictest platforms take only ASCII letters, digits and `_`. */
function idOf(pair: number, name: string): string {
  const words = name.normalize('NFKD').replace(/\p{M}/gu, '').match(/\w+/g) ?? [];
  return ['pair', pair + 1, ...words].join('_').slice(0, ID_LENGTH);
}

/**
 * The fields of `cmi.interactions.n`, in the order in which they must be set. The type is
 * `fill-in`, because `matching` allows one character a side and a teacher wants to read words.
 */
export function interactionOf(mark: Mark, deck: Deck, { cards }: Deal): Record<string, string> {
  const { pair, mistake, isRight } = mark;
  const joined = (faces: Face[]): string => faces.map(({ name }) => oneLine(name)).join(' = ');
  const faceAt = (position: number): Face => faceOf(deck, cards[position]);
  const answer = joined(deck.pairs[pair]);
  const given = mistake ? joined([faceAt(mistake.first), faceAt(mistake.second)]) : answer;
  return {
    id: idOf(pair, deck.pairs[pair][0].name),
    type: 'fill-in',
    'correct_responses.0.pattern': answer,
    weighting: '1',
    // After a hint, the pupil gave no answer of their own.
    ...((isRight || mistake) && { student_response: given }),
    result: isRight ? 'correct' : 'wrong',
  };
}
