import type { DeckContent, Side } from '../model';
import { textFace, type Deck, type Face } from '../deck';
import { typedHeap } from './heap';

/** The second side is the answer. */
export type ReadyPair = [Face, Face];

/** A picture keeps its own name, so that by ear the game is one of word and translation. */
export function wordPairs(
  pictures: readonly Face[],
  words: readonly (string | null)[],
  language: string,
): ReadyPair[] {
  return pictures.flatMap((picture, index): ReadyPair[] => {
    const word = words[index];
    return word ? [[picture, textFace(word, language)]] : [];
  });
}

/** First what the pair is worth, so that 1/2 keeps 2/4 away; then what it merely looks like. */
function clashKeys([question, answer]: ReadyPair): string[] {
  if (question.kind === 'fraction') return [String(question.coloured / question.parts)];
  return question.name === 'I' ? [answer.name, 'l'] : [answer.name];
}

export function readyDeck(id: string, pairs: ReadyPair[]): Deck {
  return { id, pairs, candidates: pairs.map((sides, pair) => ({ pair, keys: clashKeys(sides) })) };
}

function sideOf(face: Face): Side {
  if (face.kind === 'heap') return typedHeap(face.icon, face.count);
  return 'icon' in face ? { icon: face.icon, name: face.name } : face.name;
}

/** As an own deck holds it. */
export function contentOfPairs(name: string, pairs: readonly ReadyPair[]): DeckContent {
  return {
    name,
    languages: [pairs[0][0].language ?? '', pairs[0][1].language ?? ''],
    pairs: pairs.map(([question, answer]) => [sideOf(question), sideOf(answer)]),
  };
}
