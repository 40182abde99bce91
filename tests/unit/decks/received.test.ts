import { expect, test } from 'vitest';
import { createSharedDeck, resolveReceivedDeck, findOutdatedCopy } from '$lib/decks/received';
import { historyFormat, readHistory } from '$lib/features/progress/history';
import { moveProgress } from '$lib/features/progress/moveProgress';
import { saveRecords, readRecords } from '$lib/features/progress/records';
import { wordDeck } from '../../support/wordDeck';
import { memoryStore } from '../../support/storage';

const receiveDeck = (name, list) => createSharedDeck(wordDeck('', name, list));
const LIST = 'dog=Hunt cat=Katze owl=Eule fox=Fuchs';
const copy = receiveDeck('Pets', LIST);

test.each([
  ['a corrected word', 'Pets', LIST.replace('Hunt', 'Hund'), copy],
  ['more pairs', ' pets', `${LIST} a=1 b=2 c=3 d=4 e=5`, copy],
  ['a pair less, in another order', 'Pets', 'Fuchs=fox owl=Eule cat=Katze', copy],
  ['half of the words corrected', 'Pets', 'dog=Hund cat=Kater owl=Eule fox=Fuchs', copy],
  ['a new name alone', 'Animals', LIST, copy],
  ['other pairs', 'Pets', 'cat=Katze cow=Kuh pig=Schwein hen=Huhn', undefined],
  ['half of the pairs replaced', 'Pets', 'a=1 b=2 owl=Eule fox=Fuchs', undefined],
  ['another language', 'Pets', 'dog=chien cat=chat owl=hibou fox=renard', undefined],
  ['a longer list with its own name', 'Revision', `${LIST} a=1`, undefined],
])('whether a link updates the stored copy: %s', (_, name, list, corrected) => {
  expect(findOutdatedCopy(receiveDeck(name, list), [receiveDeck('Pets', 'x=1 y=2'), copy])).toBe(
    corrected,
  );
});

test('a link whose words became pictures updates the stored copy', () => {
  const pairs = copy.pairs.map(([name, word], n) => [{ icon: `1f43${n}`, name }, word]);
  expect(findOutdatedCopy({ ...copy, pairs }, [copy])).toBe(copy);
});

test('a deck made here, or a copy edited here, is not updated by its old link', () => {
  const edited = { ...receiveDeck('Pets', LIST.replace('Hunt', 'Hund')), id: copy.id };
  expect(findOutdatedCopy(copy, [{ ...edited, id: 'own-a' }, edited])).toBeUndefined();
  expect(resolveReceivedDeck(copy, [edited]).own.id).not.toBe(copy.id);
  expect(resolveReceivedDeck(edited, [edited])).toEqual({ own: edited, isSaved: true });
});

test('records and history follow the update', () => {
  const { local } = memoryStore();
  const game = { at: 1, board: 'shared-a/4', moves: 5, time: 9, hints: 0, ranked: true };
  const other = { ...game, board: 'shared-ab/4' };
  local.write(historyFormat, { games: [game, other], played: { 'shared-a/4': 7 } });
  saveRecords(local, { 'shared-a/4': { moves: 5, time: 9 }, 'shared-b/4': { moves: 6, time: 3 } });
  moveProgress(local, 'shared-a', 'shared-b');
  expect(readRecords(local)).toEqual({ 'shared-b/4': { moves: 5, time: 3 } });
  expect(readHistory(local)).toEqual({
    games: [{ ...game, board: 'shared-b/4' }, other],
    played: { 'shared-b/4': 7, 'shared-ab/4': 1 },
  });
});
