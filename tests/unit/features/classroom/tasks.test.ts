import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { selectPairRange, resolveShareOptions } from '$lib/features/classroom/share/shareOptions';
import { toPageDeck } from '$lib/features/classroom/export/pageDeck';
import { startScormReporter } from '$lib/features/classroom/export/scorm/reporter';
import { readResultLinks, writeResultLink } from '$lib/features/classroom/tasks/resultLink';
import {
  findHardestPairs,
  createPracticeLink,
  summarizePupils,
  renamePupil,
} from '$lib/features/classroom/tasks/resultSummary';
import { handIn, saveTry } from '$lib/features/classroom/tasks/tries';
import { createPlayableDeck } from '$lib/decks/ownDeck';
import { getPair } from '$lib/game/deal';
import { findTwins } from '$lib/game/matching';
import { dealGame } from '$lib/session/dealing';
import { classBookFormat, mergeClassBooks } from '$lib/features/classroom/tasks/classBook';
import { parseStored } from '$lib/storage/format';
import { shareChoicesFormat } from '$lib/features/classroom/share/shareChoices';
import { triesFormat } from '$lib/features/classroom/tasks/triesFormat';
import { searchDecks } from '$lib/features/my-decks/deckList.svelte';
import { createPageSession } from '../../../../src/standalone/pageGame';
import { platform } from '../../../support/platform';
import { fixture, memoryStore } from '../../../support/storage';
import { wordDeck } from '../../../support/wordDeck';

const LIST = Array.from({ length: 120 }, (_, at) => `q${at + 1}=a${at + 1}`).join(' ');
const OWN = wordDeck('own-1', 'Words', LIST);
const DECK = createPlayableDeck(OWN, String);
const WORDS =
  'dog Hund cat Katze horse Pferd cow Kuh bird Vogel fish Fisch mouse Maus bear Bär fox Fuchs owl Eule goat Ziege pig Schwein duck Ente frog Frosch bee Biene lion Löwe wolf Wolf ant Ameise';
const sides = WORDS.split(' ');
const task = {
  ...{ id: 't1', title: 'Tiere', deck: '' },
  pairs: [0, 1, 2, 3].map((at) => [at, sides[at * 2], sides[at * 2 + 1]]),
};

const result = (name, wrong = [], attempt = 1, seed = name + attempt) => ({
  seed,
  name,
  attempt,
  wrong,
});
const createLink = async (each, of = task) =>
  `https://example.org/memory/class/${await writeResultLink({ task: of, result: each })}`;
const collect = (results, book = { sheets: [] }) =>
  mergeClassBooks(book, { sheets: results.map((each) => ({ task, at: 1, results: [each] })) });
const listDealtPairs = ({ cards }) => [...new Set(cards.map(getPair))].sort((a, b) => a - b);

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => vi.useRealTimers());

test('a task picks its pairs, whatever the player would get, and each game shuffles them again', () => {
  const dealOptions = { size: 'whole', seats: ['person'], task: 'abc' };
  const pick = ({ candidates }, pairs) => candidates.slice(0, pairs);
  const [one, other] = [undefined, pick].map((each) => dealGame(DECK, dealOptions, each).game.deal);
  expect(listDealtPairs(one)).toMatchInlineSnapshot(`
    [
      28,
      45,
      52,
      60,
      84,
      97,
      110,
      118,
    ]
  `);
  expect(listDealtPairs(other)).toEqual(listDealtPairs(one));
  expect(other.cards).not.toEqual(one.cards);
  expect(listDealtPairs(dealGame(DECK, { ...dealOptions, task: 'x' }).game.deal)).not.toEqual(
    listDealtPairs(one),
  );
  expect(
    dealGame({ ...DECK, revealMode: 'open' }, { ...dealOptions, look: 'down' }).game.deal.look,
  ).toBe(undefined);
});

test('a restart counts as a try, but a reload, a practice or another pupil’s game does not', async () => {
  const { local } = memoryStore();
  let lms = platform();
  const page = { edition: 'e', size: '4x2', players: 1, options: { look: 'open' }, task: 'abc' };
  let session, reporter;
  async function open() {
    const data = { ...page, deck: toPageDeck(DECK) };
    reporter = startScormReporter(lms.api, data, Date.now);
    session = createPageSession(data, reporter);
    session.actor.on('flipped', () => saveTry(session, local, 'Words'));
    session.actor.start();
    await vi.advanceTimersByTimeAsync(0);
  }
  const getState = () => session.actor.getSnapshot().context;
  function move(isRight) {
    const first = getState().owners.indexOf(null);
    const [twin] = findTwins(getState().deal, first);
    const wrong = getState().owners.findLastIndex((owner, at) => owner === null && at !== twin);
    [first, isRight ? twin : wrong].forEach((position) => session.tap(position));
    vi.advanceTimersByTime(3000);
  }
  async function winAs(name) {
    while (getState().owners.includes(null)) move(true);
    const won = saveTry(session, local, 'Words');
    return won && (await readResultLinks(await handIn(won, name, local)))[0];
  }
  await open();
  const pairIndexes = listDealtPairs(getState().deal);
  session.restart();
  move(false);
  session.restart();
  const missed = getPair(getState().deal.cards[0]);
  move(false);
  reporter.finish();
  lms = platform(lms.stored());
  await open();
  session.send({ type: 'RESUME' });
  const ana = await winAs('Ana');
  expect(ana.result).toMatchObject({ name: 'Ana', attempt: 2, wrong: [missed] });
  expect(ana.task.pairs).toEqual(pairIndexes.map((at) => [at, `q${at + 1}`, `a${at + 1}`]));
  session.playAgain({ practice: pairIndexes.slice(0, 2) });
  expect(await winAs('Ana')).toBeUndefined();
  session.playAgain();
  expect(await winAs('ANA')).toMatchObject({ task: ana.task, result: { attempt: 3, wrong: [] } });
  session.playAgain();
  expect((await winAs('Ben')).result.attempt).toBe(1);
  session.playAgain();
  expect((await winAs('Ana')).result.attempt).toBe(4);
});

test('a link of 18 pairs is short, and the first version stays readable', async () => {
  const pairs = Array.from({ length: 18 }, (_, at) => [at * 7, sides[at * 2], sides[at * 2 + 1]]);
  const link = await createLink(result('Zoë Müller', [7, 21, 28]), { ...task, pairs });
  expect(link.length).toBeLessThan(500);
  expect(await readResultLinks(fixture('result-link-v1.txt'))).toEqual([
    { task, result: result('Zoë', [1]) },
  ]);
});

test.each([
  ['punctuated', (link) => `[12:01] Ana: (${link}). Thanks`],
  ['followed by a line', (link) => `${link}\nBye`],
  ['wrapped', (link) => link.replace(/.{40}/g, '$&\r\n')],
  ['wrapped at every place', (link) => [...link].join('\n')],
  ['quoted twice', (link) => link.replace(/.{1,30}/g, '> > $&\n')],
  ['quoted with bars', (link) => link.replace(/.{1,30}/g, '| $&\n')],
  ['escaped as Markdown', (link) => link.replace(/[-_.]/g, '\\$&')],
  ['wrapped in an address bar', (link) => new URL(link.replace(/.{50}/g, '$& > ')).hash],
  ['with an encoded equals sign', (link) => link.replace('=', '%3d')],
  ['in a mail’s source', (link) => link.replace('=', '=3D').replace(/.{60}/g, '$&=\n')],
  ['behind a link checker', (link) => `https://example.com/?url=${encodeURIComponent(link)}&id=1`],
])('thirty links are read %s', async (_, transform) => {
  const results = Array.from({ length: 30 }, (_, at) => result(`李 ${at}`, [at % 4]));
  const links = await Promise.all(results.map((each) => createLink(each)));
  const readings = await readResultLinks(links.map(transform).join('\n'));
  expect(readings).toEqual(results.map((each) => ({ task, result: each })));
});

test('a cut, changed or newer link is named, and the other links are still read', async () => {
  const link = await createLink(result('Zoë'));
  const start = link.indexOf('=') + 1;
  for (let end = start; end < link.length; end++) {
    const [cut, whole] = await readResultLinks(`${link.slice(0, end)}\n${link}`);
    expect(cut).toEqual({ error: 'cut', name: end > start + 8 ? 'Zoë' : '#1' });
    expect(whole.result.name).toBe('Zoë');
  }
  const others = `${link.replace('.Wm', '.Qm')} ${link.replace('=1', '=2')}`;
  expect(await readResultLinks(others)).toEqual([
    { error: 'cut', name: 'Boë' },
    { error: 'newer', name: '#2' },
  ]);
});

test('a result counts once, and one name is one pupil', () => {
  const results = [
    result('Ana Işık', [], 3),
    result('ANA  IŞIK', [0, 1]),
    result('Ben', [1], 2),
    result('anaışık', [], 3, 'Ana Işık3'),
  ];
  const book = collect(results);
  expect(collect(results, book)).toEqual(book);
  expect(book.sheets[0].results).toHaveLength(3);
  const pupils = summarizePupils(book.sheets[0], 'en');
  expect(pupils).toEqual([
    { name: 'Ana Işık', firstScore: 50, bestScore: 100, tries: 3, wrong: [0, 1] },
    { name: 'Ben', firstScore: undefined, bestScore: 75, tries: 2, wrong: [1] },
  ]);
  expect(findHardestPairs(task, pupils).map(({ pair, count }) => [pair[1], count])).toEqual([
    ['cat', 2],
    ['dog', 1],
  ]);
});

test('a corrected name holds for results that come again or later', () => {
  const results = [result('Ana', [0]), result('Anq', [], 2)];
  const [taskResults] = collect(results).sheets;
  const book = { sheets: [renamePupil(taskResults, 'Anq', 'Ana')] };
  const [later] = collect([...results, result('anq', [1], 3)], book).sheets;
  expect(summarizePupils(later, 'en')).toMatchObject([
    { name: 'Ana', firstScore: 75, bestScore: 100, tries: 3 },
  ]);
});

test('a shared range of pairs is found again in its deck, and makes a task of its own', () => {
  const part = selectPairRange(OWN, { from: 21, to: 40 });
  expect([part.name, part.pairs.length, part.pairs[0]]).toEqual([
    'Words (21–40)',
    20,
    ['q21', 'a21'],
  ]);
  expect(selectPairRange(OWN, { from: 1, to: 500 })).toBe(OWN);
  const wanted = [
    [1, 'q22', 'a22'],
    [2, 'typo', 'a23'],
    [3, 'gone', 'too'],
  ];
  const practice = (title) => createPracticeLink({ ...task, title }, wanted, [OWN]);
  expect(practice(part.name)).toEqual({ deck: 'own-1', practice: [21, 22] });
  expect(practice('Of another deck').practice).toEqual([21]);
  const shareOptions = resolveShareOptions({ round: 'r', friends: 2 }, part);
  expect(shareOptions).toEqual({
    task: resolveShareOptions({ round: 'r', calm: true }, part).task,
    options: { look: 'open' },
  });
  expect(resolveShareOptions({ round: 'r' }, OWN).task).not.toBe(shareOptions.task);
});

test('decks are found by name or card, latest first', () => {
  const decks = [wordDeck('own-a', 'Café'), { ...wordDeck('own-b', 'Tiere'), revision: 9e12 }];
  const ids = (query) => searchDecks(decks, query).map(({ id }) => id);
  expect(['', ' CAFE hund', 'katze', 'zebra'].map(ids)).toEqual([
    ['own-b', 'own-a'],
    ['own-a'],
    ['own-b', 'own-a'],
    [],
  ]);
});

test.each([classBookFormat, triesFormat, shareChoicesFormat])(
  '$key of version 1 opens whole',
  (format) => {
    const { version, ...value } = JSON.parse(fixture('tasks-v1.json'))[format.key];
    expect(parseStored(format, { version, ...structuredClone(value) })).toEqual({
      status: 'whole',
      value,
    });
  },
);
