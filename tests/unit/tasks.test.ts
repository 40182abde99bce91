import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { partOf, termsOf } from '$lib/features/classroom/choices';
import { toPageDeck } from '$lib/features/classroom/pageDeck';
import { startLesson } from '$lib/features/classroom/scorm/lesson';
import { readResults, writeResult } from '$lib/features/classroom/tasks/resultLink';
import { hardestOf, practiceOf, pupilsOf, renamed } from '$lib/features/classroom/tasks/table';
import { handIn, noteTry } from '$lib/features/classroom/tasks/tries';
import { playableDeck } from '$lib/decks/own';
import { pairOf } from '$lib/game/deal';
import { twinsOf } from '$lib/game/matching';
import { dealFrom } from '$lib/session/dealing';
import { classBookFormat, mergedClassBook } from '$lib/features/classroom/tasks/classBook';
import { read } from '$lib/storage/format';
import { shareChoicesFormat } from '$lib/features/classroom/share/shareChoices';
import { triesFormat } from '$lib/features/classroom/tasks/triesFormat';
import { found } from '$lib/features/my-decks/search';
import { pageGame } from '../../src/standalone/pageGame';
import { platform } from '../support/platform';
import { fixture, memoryStore } from '../support/storage';
import { wordDeck } from '../support/wordDeck';

const LIST = Array.from({ length: 120 }, (_, at) => `q${at + 1}=a${at + 1}`).join(' ');
const OWN = wordDeck('own-1', 'Words', LIST);
const DECK = playableDeck(OWN, String);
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
const linkOf = async (each, of = task) =>
  `https://example.org/memory/class/${await writeResult({ task: of, result: each })}`;
const collect = (results, book = { sheets: [] }) =>
  mergedClassBook(book, { sheets: results.map((each) => ({ task, at: 1, results: [each] })) });
const placesOf = ({ cards }) => [...new Set(cards.map(pairOf))].sort((a, b) => a - b);

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => vi.useRealTimers());

test('a task picks its pairs, whatever the player would get, and each game lays them anew', () => {
  const wish = { size: 'whole', seats: ['person'], task: 'abc' };
  const pick = ({ candidates }, pairs) => candidates.slice(0, pairs);
  const [one, other] = [undefined, pick].map((each) => dealFrom(DECK, wish, each).game.deal);
  expect(placesOf(one)).toMatchInlineSnapshot(`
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
  expect(placesOf(other)).toEqual(placesOf(one));
  expect(other.cards).not.toEqual(one.cards);
  expect(placesOf(dealFrom(DECK, { ...wish, task: 'x' }).game.deal)).not.toEqual(placesOf(one));
  expect(dealFrom({ ...DECK, look: 'open' }, { ...wish, look: 'down' }).game.deal.look).toBe(
    undefined,
  );
});

test('a restart is a try, a reload and a practice are none, and nor is another pupil’s game', async () => {
  const { local } = memoryStore();
  let lms = platform();
  const page = { edition: 'e', size: '4x2', players: 1, options: { look: 'open' }, task: 'abc' };
  let game, lesson;
  async function open() {
    const data = { ...page, deck: toPageDeck(DECK) };
    lesson = startLesson(lms.api, data, Date.now);
    game = pageGame(data, lesson);
    game.actor.on('flipped', () => noteTry(game, local, 'Words'));
    game.actor.start();
    await vi.advanceTimersByTimeAsync(0);
  }
  const table = () => game.actor.getSnapshot().context;
  function move(isRight) {
    const first = table().owners.indexOf(null);
    const [twin] = twinsOf(table().deal, first);
    const wrong = table().owners.findLastIndex((owner, at) => owner === null && at !== twin);
    [first, isRight ? twin : wrong].forEach((position) => game.tap(position));
    vi.advanceTimersByTime(3000);
  }
  async function winAs(name) {
    while (table().owners.includes(null)) move(true);
    const won = noteTry(game, local, 'Words');
    return won && (await readResults(await handIn(won, name, local)))[0];
  }
  await open();
  const places = placesOf(table().deal);
  game.restart();
  move(false);
  game.restart();
  const missed = pairOf(table().deal.cards[0]);
  move(false);
  lesson.finish();
  lms = platform(lms.stored());
  await open();
  game.send({ type: 'RESUME' });
  const ana = await winAs('Ana');
  expect(ana.result).toMatchObject({ name: 'Ana', attempt: 2, wrong: [missed] });
  expect(ana.task.pairs).toEqual(places.map((at) => [at, `q${at + 1}`, `a${at + 1}`]));
  game.playAgain({ practice: places.slice(0, 2) });
  expect(await winAs('Ana')).toBeUndefined();
  game.playAgain();
  expect(await winAs('ANA')).toMatchObject({ task: ana.task, result: { attempt: 3, wrong: [] } });
  game.playAgain();
  expect((await winAs('Ben')).result.attempt).toBe(1);
  game.playAgain();
  expect((await winAs('Ana')).result.attempt).toBe(4);
});

test('a link of 18 pairs is short, and the first version stays readable', async () => {
  const pairs = Array.from({ length: 18 }, (_, at) => [at * 7, sides[at * 2], sides[at * 2 + 1]]);
  const link = await linkOf(result('Zoë Müller', [7, 21, 28]), { ...task, pairs });
  expect(link.length).toBeLessThan(500);
  expect(await readResults(fixture('result-link-v1.txt'))).toEqual([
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
])('thirty links are read %s', async (_, dress) => {
  const results = Array.from({ length: 30 }, (_, at) => result(`李 ${at}`, [at % 4]));
  const links = await Promise.all(results.map((each) => linkOf(each)));
  const readings = await readResults(links.map(dress).join('\n'));
  expect(readings).toEqual(results.map((each) => ({ task, result: each })));
});

test('a cut, changed or newer link is named, and spoils no other', async () => {
  const link = await linkOf(result('Zoë'));
  const start = link.indexOf('=') + 1;
  for (let end = start; end < link.length; end++) {
    const [cut, whole] = await readResults(`${link.slice(0, end)}\n${link}`);
    expect(cut).toEqual({ fault: 'cut', name: end > start + 8 ? 'Zoë' : '#1' });
    expect(whole.result.name).toBe('Zoë');
  }
  const others = `${link.replace('.Wm', '.Qm')} ${link.replace('=1', '=2')}`;
  expect(await readResults(others)).toEqual([
    { fault: 'cut', name: 'Boë' },
    { fault: 'newer', name: '#2' },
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
  const pupils = pupilsOf(book.sheets[0], 'en');
  expect(pupils).toEqual([
    { name: 'Ana Işık', first: 50, best: 100, tries: 3, wrong: [0, 1] },
    { name: 'Ben', first: undefined, best: 75, tries: 2, wrong: [1] },
  ]);
  expect(hardestOf(task, pupils).map(({ pair, count }) => [pair[1], count])).toEqual([
    ['cat', 2],
    ['dog', 1],
  ]);
});

test('a corrected name holds for results that come again or later', () => {
  const results = [result('Ana', [0]), result('Anq', [], 2)];
  const [sheet] = collect(results).sheets;
  const book = { sheets: [renamed(sheet, 'Anq', 'Ana')] };
  const [later] = collect([...results, result('anq', [1], 3)], book).sheets;
  expect(pupilsOf(later, 'en')).toMatchObject([{ name: 'Ana', first: 75, best: 100, tries: 3 }]);
});

test('a part is found again in its deck, and makes a task of its own', () => {
  const part = partOf(OWN, { from: 21, to: 40 });
  expect([part.name, part.pairs.length, part.pairs[0]]).toEqual([
    'Words (21–40)',
    20,
    ['q21', 'a21'],
  ]);
  expect(partOf(OWN, { from: 1, to: 500 })).toBe(OWN);
  const wanted = [
    [1, 'q22', 'a22'],
    [2, 'typo', 'a23'],
    [3, 'gone', 'too'],
  ];
  const practice = (title) => practiceOf({ ...task, title }, wanted, [OWN]);
  expect(practice(part.name)).toEqual({ deck: 'own-1', practice: [21, 22] });
  expect(practice('Of another deck').practice).toEqual([21]);
  const terms = termsOf({ round: 'r', friends: 2 }, part);
  expect(terms).toEqual({
    task: termsOf({ round: 'r', calm: true }, part).task,
    options: { look: 'open' },
  });
  expect(termsOf({ round: 'r' }, OWN).task).not.toBe(terms.task);
});

test('decks are found by name or card, latest first', () => {
  const decks = [wordDeck('own-a', 'Café'), { ...wordDeck('own-b', 'Tiere'), revision: 9e12 }];
  const ids = (query) => found(decks, query).map(({ id }) => id);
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
    expect(read(format, { version, ...structuredClone(value) })).toEqual({
      status: 'whole',
      value,
    });
  },
);
