import type { DeckContent, Side } from '../model';
import { textFace, type Deck, type Face } from '../deck';
import type { NumberDeck } from './ids';
import { languageOfLetters, lettersOf } from './letters';
import { heapsUpTo, sumsUpTo, timesUpTo, typedHeap, type Heap } from './numbers';

/** The second side is the answer. */
export type ReadyPair = [Face, Face];

export function numberPairs(
  deck: NumberDeck,
  range: number,
  nameOf: (heap: Heap) => string,
): ReadyPair[] {
  if (deck === 'counting') {
    return heapsUpTo(range).map((heap) => [
      { kind: 'heap', name: nameOf(heap), icon: heap.icon, count: heap.count },
      textFace(String(heap.count)),
    ]);
  }
  const tasks = deck === 'sums' ? sumsUpTo(range) : timesUpTo(range);
  return tasks.map(([question, answer]) => [textFace(question), textFace(answer)]);
}

export function letterPairs(alphabet: string, tag: string): ReadyPair[] {
  const language = languageOfLetters(alphabet, tag);
  return lettersOf(alphabet, tag).map(([capital, small]) => [
    textFace(capital, language),
    textFace(small, language),
  ]);
}

/** A picture keeps its own name, so that by ear the game is one of word and translation. */
export function wordPairs(
  pictures: readonly Face[],
  words: readonly string[],
  language: string,
): ReadyPair[] {
  return pictures.map((picture, index) => [picture, textFace(words[index], language)]);
}

/** No board holds an answer twice. Nor does it hold both "I" and "l", which look the same. */
export function readyDeck(id: string, pairs: ReadyPair[]): Deck {
  const clashKey = ([question, answer]: ReadyPair): string =>
    question.name === 'I' ? 'l' : answer.name;
  return { id, pairs, candidates: pairs.map((sides, pair) => ({ pair, keys: [clashKey(sides)] })) };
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
