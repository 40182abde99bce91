// Describes one pair of a won game as a SCORM interaction, which the teacher sees as a question.
import { getFace, type Deck, type Face } from '$lib/decks/deck';
import type { Deal } from '$lib/game/deal';
import type { PairMark } from '$lib/game/verdicts';

/** Two names joined by " = " must fit in the 255 characters that SCORM allows. */
const MAX_NAME_LENGTH = 120;
const MAX_ID_LENGTH = 60;

/**
 * Some platforms reject line breaks. All count UTF-16 units, so the cut may split an emoji, whose
 * remaining half is then removed.
 */
function toSingleLine(name: string): string {
  return name
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .slice(0, MAX_NAME_LENGTH)
    .replace(/\p{Cs}/gu, '');
}

/** Returns an id that is the same for every pupil. Some platforms accept only `\w` characters. */
function createInteractionId(pair: number, name: string): string {
  const words = name.normalize('NFKD').replace(/\p{M}/gu, '').match(/\w+/g) ?? [];
  return ['pair', pair + 1, ...words].join('_').slice(0, MAX_ID_LENGTH);
}

/**
 * Returns the fields of `cmi.interactions.n`, in the order in which they must be set. The type is
 * `fill-in`, because `matching` allows only one character per side and teachers need the words.
 */
export function createInteraction(
  mark: PairMark,
  deck: Deck,
  { cards }: Deal,
): Record<string, string> {
  const { pair, mistake, isRight } = mark;
  const joinNames = (faces: Face[]): string =>
    faces.map(({ name }) => toSingleLine(name)).join(' = ');
  const getFaceAt = (position: number): Face => getFace(deck, cards[position]);
  const answer = joinNames(deck.pairs[pair]);
  const response = mistake
    ? joinNames([getFaceAt(mistake.first), getFaceAt(mistake.second)])
    : answer;
  return {
    id: createInteractionId(pair, deck.pairs[pair][0].name),
    type: 'fill-in',
    'correct_responses.0.pattern': answer,
    weighting: '1',
    // After a hint, the pupil gave no answer of their own.
    ...((isRight || mistake) && { student_response: response }),
    result: isRight ? 'correct' : 'wrong',
  };
}
