import { expect, test } from 'vitest';
import { planGame } from '$lib/app/game/plan';
import { getBoardKey, parseBoardKey } from '$lib/decks/deck';
import { getLearnLink } from '$lib/decks/ready/ids';
import { createReadyDeck, createSumPairs } from '$lib/decks/ready/pairs';
import { DEFAULT_SETTINGS } from '$lib/features/players/settingsFormat';
import { canSetRecords } from '$lib/game/scoring';
import { dealGame, getRestartOptions } from '$lib/session/dealing';
import { readLink, writeLink } from '$lib/session/link';

const sums = createReadyDeck('sums:10', createSumPairs(10));
const read = (query) => readLink(new URL(`https://example.org/${query}`));

function dealLink(query, deck = sums) {
  const input = { settings: DEFAULT_SETTINGS, unfinished: [], finished: [] };
  return dealGame(deck, planGame(read(query).link, input).dealOptions).game;
}

test('Learn asks for two backs, except for number bonds', () => {
  expect(writeLink(getLearnLink({ deck: 'sums', range: 10 }))).toBe('?deck=sums&range=10&backs=2');
  expect(writeLink(getLearnLink({ deck: 'bonds', range: 10 }))).toBe('?deck=bonds&range=10');
});

test('backs=2 changes only the backs, and lasts through Restart', () => {
  const [plain, marked] = ['', '&backs=2'].map((more) => dealLink(`?deck=sums&seed=a${more}`));
  expect(plain.deal.twoBacks).toBeUndefined();
  expect(marked.deal).toEqual({ ...plain.deal, twoBacks: true });
  expect(dealGame(sums, getRestartOptions(marked)).game.deal.twoBacks).toBe(true);
});

test('a picture deck ignores backs=2, and an unknown value is reported', () => {
  const { deal } = dealLink('?deck=animals&backs=2', { ...sums, id: 'animals' });
  expect(deal.twoBacks).toBeUndefined();
  expect(read('?deck=sums&backs=3').errors).toEqual([{ key: 'unknownOption', value: 'backs=3' }]);
});

test('a game with two backs sets records under a key of its own', () => {
  expect(canSetRecords(dealLink('?deck=sums&backs=2'))).toBe(true);
  const key = getBoardKey('sums:10', 8, true);
  expect(key).not.toBe(getBoardKey('sums:10', 8));
  expect(parseBoardKey(key)).toEqual({ ownDeck: 'sums:10', pairs: 8, twoBacks: true });
});
