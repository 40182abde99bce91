import { expect, test } from 'vitest';
import { receivedDeck } from '$lib/decks/own';
import { arrivalOf, correctedCopy } from '$lib/decks/share/arrival';
import { historyFormat, readHistory } from '$lib/features/progress/history';
import { moveProgress } from '$lib/features/progress/moveProgress';
import { mergeRecords, readRecords } from '$lib/features/progress/records';
import { wordDeck } from '../support/wordDeck';
import { memoryStore } from '../support/storage';

const linked = (name, list) => receivedDeck(wordDeck('', name, list));
const LIST = 'dog=Hunt cat=Katze owl=Eule fox=Fuchs';
const copy = linked('Pets', LIST);

test.each([
  ['a mended word', 'Pets', LIST.replace('Hunt', 'Hund'), copy],
  ['more pairs', ' pets', `${LIST} a=1 b=2 c=3 d=4 e=5`, copy],
  ['a pair less, in another order', 'Pets', 'Fuchs=fox owl=Eule cat=Katze', copy],
  ['half of the words mended', 'Pets', 'dog=Hund cat=Kater owl=Eule fox=Fuchs', copy],
  ['a new name alone', 'Animals', LIST, copy],
  ['other pairs', 'Pets', 'cat=Katze cow=Kuh pig=Schwein hen=Huhn', undefined],
  ['half of the pairs replaced', 'Pets', 'a=1 b=2 owl=Eule fox=Fuchs', undefined],
  ['another language', 'Pets', 'dog=chien cat=chat owl=hibou fox=renard', undefined],
  ['a longer list with its own name', 'Revision', `${LIST} a=1`, undefined],
])('whether a link corrects the copy: %s', (_, name, list, corrected) => {
  expect(correctedCopy(linked(name, list), [linked('Pets', 'x=1 y=2'), copy])).toBe(corrected);
});

test('words that got their pictures correct the copy', () => {
  const pairs = copy.pairs.map(([name, word], n) => [{ icon: `1f43${n}`, name }, word]);
  expect(correctedCopy({ ...copy, pairs }, [copy])).toBe(copy);
});

test('a deck made here, or a copy edited here, is not corrected by its old link', () => {
  const edited = { ...linked('Pets', LIST.replace('Hunt', 'Hund')), id: copy.id };
  expect(correctedCopy(copy, [{ ...edited, id: 'own-a' }, edited])).toBeUndefined();
  expect(arrivalOf(copy, [edited]).own.id).not.toBe(copy.id);
  expect(arrivalOf(edited, [edited])).toEqual({ own: edited, isKept: true });
});

test('records and history follow the update', () => {
  const { local } = memoryStore();
  const game = { at: 1, board: 'shared-a/4', moves: 5, time: 9, hints: 0, ranked: true };
  const other = { ...game, board: 'shared-ab/4' };
  local.write(historyFormat, { games: [game, other], played: { 'shared-a/4': 7 } });
  mergeRecords(local, { 'shared-a/4': { moves: 5, time: 9 }, 'shared-b/4': { moves: 6, time: 3 } });
  moveProgress(local, 'shared-a', 'shared-b');
  expect(readRecords(local)).toEqual({ 'shared-b/4': { moves: 5, time: 3 } });
  expect(readHistory(local)).toEqual({
    games: [{ ...game, board: 'shared-b/4' }, other],
    played: { 'shared-b/4': 7, 'shared-ab/4': 1 },
  });
});
