import { expect, test } from 'vitest';
import { parseBoardKey } from '$lib/decks/deck';
import { getLevelBoardKey, listBoardTwists } from '$lib/features/levels/progress';
import {
  addToHistory,
  countGame,
  historyFormat,
  mergeHistories,
} from '$lib/features/progress/history';
import { listTrends } from '$lib/features/progress/trend';
import { parseStored } from '$lib/storage/format';
import { fixture } from '../../support/storage';

const createGames = (board, scores) => scores.map((score, at) => ({ board, score, at }));

test('perfect scores on a small board do not change the trend on a large one', () => {
  const large = createGames('built-in/8', [50, 60, undefined, 65, 70, 80]);
  expect(listTrends([...large, ...createGames('built-in/2', [100])])).toEqual([
    { board: 'built-in/8', scores: [50, 60, 65, 70, 80], since: 0, average: 75, change: 20 },
    { board: 'built-in/2', scores: [100], since: 0, average: 100, change: undefined },
  ]);
});

test('a trend has the last 30 games, and compares their first five with their last five', () => {
  const scores = Array.from({ length: 100 }, (_, game) => 100 - game);
  const [trend] = listTrends(createGames('built-in/8', scores));
  expect(trend).toMatchObject({ since: 70, average: 3, change: -25 });
});

test('a level is compared with boards that have the same pairs and twists', () => {
  const cards = [0, 1, 2, 3];
  expect(getLevelBoardKey({ deck: 'food', cards })).toBe('built-in/2');
  const key = getLevelBoardKey({ deck: 'food:cats', cards, hasSwaps: true });
  expect(key).toBe('twists=swap,lookAlikes/2');
  expect(listBoardTwists(parseBoardKey(key).ownDeck)).toEqual(['swap', 'lookAlikes']);
  expect(listBoardTwists('own-swap')).toEqual([]);
});

test('games with friends count as played, also after a restored backup', () => {
  const { status, value } = parseStored(historyFormat, JSON.parse(fixture('history-v3.json')));
  expect(status).toBe('whole');
  const afterFriends = countGame(countGame(value, 'built-in/8', false), 'built-in/8', true);
  const history = addToHistory(afterFriends, { ...value.games[0], at: Date.UTC(2027, 0) });
  expect(history).toMatchObject({ games: [{}, {}], played: { 'built-in/8': 6 }, notWon: 2 });
  expect(mergeHistories(value, history)).toEqual(history);
});
