import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { restoreState } from '$lib/game/replay';
import * as v from 'valibot';
import { parseStored, addVersion } from '$lib/storage/format';
import {
  MAX_HISTORY_GAMES,
  historyFormat,
  mergeHistories,
  addToHistory,
} from '$lib/features/progress/history';
import { ownDeckFormat } from '$lib/features/my-decks/deckStore';
import { readRecords, recordsFormat } from '$lib/features/progress/records';
import { dailyFormat } from '$lib/features/challenges/daily';
import { firstResultsFormat } from '$lib/features/challenges/firstResults';
import { savedGamesFormat, tabGameFormat } from '$lib/session/savedGame';
import {
  DEFAULT_SETTINGS,
  settingsFormat,
  tabLanguageFormat,
} from '$lib/features/players/settingsFormat';
import { LocalStore } from '$lib/storage/localStore';
import { fixture, memoryStore } from '../../support/storage';

const stored = () => JSON.parse(fixture('storage-v1.json'));
/** The later fixtures hold only the formats that changed or were added. */
const second = () => JSON.parse(fixture('storage-v2.json'));
const third = () => JSON.parse(fixture('storage-v3.json'));
const fourth = () => JSON.parse(fixture('storage-v4.json'));
const historyV3 = () => ({ history: JSON.parse(fixture('history-v3.json')) });
const FORMATS = {
  settings: settingsFormat,
  records: recordsFormat,
  game: savedGamesFormat,
  tab: tabGameFormat,
  language: tabLanguageFormat,
  daily: dailyFormat,
  firsts: firstResultsFormat,
  history: historyFormat,
  deck: ownDeckFormat,
};

test('a deck of any version is written in the latest version', () => {
  for (const { deck } of [second(), third()]) {
    const { value } = parseStored(ownDeckFormat, deck);
    expect(addVersion(ownDeckFormat, value)).toEqual({ ...deck, version: 3 });
  }
});

describe.each(Object.entries(FORMATS))('%s', (name, format) => {
  const fixtures = () =>
    [stored(), second(), third(), fourth(), historyV3()].flatMap((all) => all[name] ?? []);

  test('opens whole in each of its versions', () => {
    const results = fixtures().map((data) => parseStored(format, data));
    expect(results.map(({ status }) => status)).toEqual(Array(format.version).fill('whole'));
    fixtures().forEach(({ version, ...fields }, index) => {
      // A tab's note that the settings had changed is no longer needed.
      delete fields.outdated;
      const { value } = results[index];
      expect(name === 'game' && version === 1 ? value.games[0] : value).toMatchObject(fields);
    });
  });

  test('with any JSON in a field is read without an exception', () => {
    for (const data of fixtures()) {
      const property = fc.property(
        fc.constantFrom(...Object.keys(data)),
        fc.jsonValue(),
        (field, junk) => {
          const { value } = parseStored(format, structuredClone({ ...data, [field]: junk }));
          if (value) expect(parseStored(format, addVersion(format, value)).status).toBe('whole');
        },
      );
      fc.assert(property, { seed: 4 });
    }
  });
});

test('data goes through each migration after its version, in order', () => {
  const format = {
    version: 4,
    migrations: { 1: ({ a }) => ({ b: a + 1 }), 3: ({ b }) => ({ c: b * 10 }) },
    schema: v.object({ c: v.number() }),
  };
  expect(
    [
      { version: 1, a: 1 },
      { version: 2, b: 3 },
      { version: 4, c: 4 },
    ].map((data) => parseStored(format, data)),
  ).toEqual([20, 30, 4].map((c) => ({ status: 'whole', value: { c } })));
});

test('a saved game of version 1 comes back with its pair, its open card and its time', () => {
  expect(restoreState(parseStored(savedGamesFormat, stored().game).value.games[0])).toMatchObject({
    savedIn: 'oneFaceUp',
    owners: [0, null, 0, null],
    faceUp: [1],
    stopwatch: { banked: 9000 },
  });
});

describe('the local store', () => {
  test('keeps what is readable of damaged data, and says so once', () => {
    const boards = { good: { moves: 9, time: 1 }, bad: { moves: 'many' } };
    const { local, errors } = memoryStore({
      'memory-match:records': JSON.stringify({ version: 1, boards }),
      'memory-match:settings': JSON.stringify({ version: 1, size: '9x9', theme: 'dark' }),
    });
    expect([readRecords(local), readRecords(local)]).toEqual([
      { good: boards.good },
      { good: boards.good },
    ]);
    expect(local.read(settingsFormat)).toEqual({ ...DEFAULT_SETTINGS, theme: 'dark' });
    expect(errors).toEqual(['damaged', 'damaged']);
  });

  test('leaves data from a newer version untouched', () => {
    const newer = '{"version":99,"theme":"neon"}';
    const { local, items, errors } = memoryStore({ 'memory-match:settings': newer });
    expect(local.read(settingsFormat)).toBeUndefined();
    expect([
      local.write(settingsFormat, DEFAULT_SETTINGS),
      local.write(settingsFormat, undefined),
    ]).toEqual([false, false]);
    expect([items.get('memory-match:settings'), errors[0]]).toEqual([newer, 'newer']);
  });

  test('falls back to memory where storage is blocked', () => {
    const errors = new Set();
    const blocked = () => {
      throw new Error('blocked');
    };
    const local = new LocalStore(blocked, (error) => errors.add(error));
    expect(local.write(settingsFormat, DEFAULT_SETTINGS)).toBe(false);
    expect([local.read(settingsFormat), [...errors]]).toEqual([DEFAULT_SETTINGS, ['unsaved']]);
  });
});

test('the history drops its oldest game at the cap, and goes on counting', () => {
  let history = { games: [], played: {} };
  for (let at = 0; at <= MAX_HISTORY_GAMES; at++)
    history = addToHistory(history, { ...stored().history.games[0], at, board: 'b' });
  expect([history.games.length, history.games[0].at, history.played]).toEqual([
    MAX_HISTORY_GAMES,
    1,
    { b: MAX_HISTORY_GAMES + 1 },
  ]);
  expect(mergeHistories(history, history)).toEqual(history);
});
