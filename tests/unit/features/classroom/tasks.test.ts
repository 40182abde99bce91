import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { selectPairRange } from '$lib/decks/pairRange';
import { toPageDeck } from '$lib/features/classroom/export/pageDeck';
import { startScormReporter } from '$lib/features/classroom/export/scorm/reporter';
import { readResultLinks, writeResultLink } from '$lib/features/classroom/tasks/resultLink';
import { createPracticeLink } from '$lib/features/classroom/tasks/practiceLink';
import { PupilSession } from '$lib/features/classroom/tasks/pupilSession.svelte';
import { createPlayableDeck } from '$lib/decks/ownDeck';
import { getPair } from '$lib/game/deal';
import { findTwins } from '$lib/game/matching';
import { dealGame } from '$lib/session/dealing';
import { classTableFormat, oldTablesFormat } from '$lib/features/classroom/tasks/classFormat';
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
  pupil: `id of ${name}`,
  name,
  nameVersion: 1,
  attempt,
  wrong,
});
const createLink = async (each, of = task) =>
  `https://example.org/memory/class/${await writeResultLink({ task: of, result: each })}`;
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

/** Plays a task in an exported page, whose storage and saved game survive `open`. */
function createDevice(initial) {
  const { local } = memoryStore(initial);
  const page = { edition: 'e', size: '4x2', players: 1, options: { look: 'open' }, task: 'abc' };
  const device = { lms: platform() };
  const getState = () => device.session.actor.getSnapshot().context;
  return Object.assign(device, {
    getState,
    async open({ isReload = false } = {}) {
      device.reporter?.finish();
      device.lms = platform(device.lms.stored());
      const data = { ...page, deck: toPageDeck(DECK) };
      device.reporter = startScormReporter(device.lms.api, data, Date.now);
      device.session = createPageSession(data, device.reporter);
      device.pupils = new PupilSession(device.session, {
        store: local,
        classPage: '',
        name: 'Mia',
      });
      for (const type of ['flipped', 'won'])
        device.session.actor.on(type, () => device.pupils.saveTry('Words'));
      device.session.actor.start();
      await vi.advanceTimersByTimeAsync(0);
      device.pupils.openTask({ isReload });
    },
    move(isRight) {
      device.session.sendIfAllowed({ type: 'RESUME' });
      const first = getState().owners.indexOf(null);
      const [twin] = findTwins(getState().deal, first);
      const wrong = getState().owners.findLastIndex((owner, at) => owner === null && at !== twin);
      [first, isRight ? twin : wrong].forEach((position) => device.session.tap(position));
      vi.advanceTimersByTime(3000);
    },
    win() {
      while (getState().owners.includes(null)) device.move(true);
      return device.pupils.wonTries[0];
    },
    async handIn(name, method = 'handIn') {
      device.pupils[method](device.win(), name);
      return (await readResultLinks(await device.pupils.createLink(device.pupils.wonTries[0])))[0];
    },
  });
}

test('a restart counts as a try, but a reload or a practice does not', async () => {
  const device = createDevice();
  await device.open();
  expect(device.pupils.suggestedName).toBe('Mia');
  const pairIndexes = listDealtPairs(device.getState().deal);
  device.session.restart();
  device.move(false);
  device.session.restart();
  const missed = getPair(device.getState().deal.cards[0]);
  device.move(false);
  await device.open({ isReload: true });
  const ana = await device.handIn('Ana');
  expect(ana.result).toMatchObject({ name: 'Ana', attempt: 2, wrong: [missed] });
  expect(ana.task.pairs).toEqual(pairIndexes.map((at) => [at, `q${at + 1}`, `a${at + 1}`]));
  device.session.playAgain({ practice: pairIndexes.slice(0, 2) });
  device.win();
  device.session.playAgain();
  const { pupil } = ana.result;
  expect((await device.handIn('Ana')).result).toMatchObject({ pupil, attempt: 3, wrong: [] });
});

test('someone else inherits no name, try, result or unfinished game', async () => {
  const device = createDevice();
  await device.open();
  const eli = await device.handIn('Eli');
  device.session.playAgain();
  device.move(false);
  await device.open();
  expect(device.pupils.pupilId).toBeUndefined();
  expect(device.pupils.choices).toMatchObject([{ id: eli.result.pupil, name: 'Eli' }]);
  device.pupils.choosePupil();
  expect(device.pupils).toMatchObject({ suggestedName: '', wonTries: [] });
  expect(device.session.getSavedGame()).toMatchObject({ entries: [], replaced: undefined });
  const other = await device.handIn('Eli');
  expect(other.result).toMatchObject({ attempt: 1, wrong: [] });
  expect(other.result.pupil).not.toBe(eli.result.pupil);
  device.pupils.askWhoIsPlaying();
  device.pupils.choosePupil(eli.result.pupil);
  expect((await device.handIn('Eli')).result).toMatchObject({
    pupil: eli.result.pupil,
    attempt: 3,
  });
});

test('a pupil without a name continues their own game', async () => {
  const device = createDevice();
  await device.open();
  device.move(false);
  await device.open();
  expect(device.pupils.choices).toMatchObject([{ name: undefined }]);
  device.pupils.choosePupil(device.pupils.choices[0].id);
  const { result } = await device.handIn('Fay');
  expect([result.attempt, result.wrong.length]).toEqual([1, 1]);
});

test('a pupil without a name who has won continues with the hand-in', async () => {
  const device = createDevice();
  await device.open();
  const { seed, pupil } = device.win();
  await device.open();
  device.pupils.choosePupil(pupil);
  expect(device.pupils.shownSeed).toBe(seed);
  device.pupils.askWhoIsPlaying();
  device.pupils.choosePupil();
  expect(device.pupils.shownSeed).toBeUndefined();
});

test('a changed name keeps the ids, and another name on a new game may be another pupil', async () => {
  const device = createDevice();
  await device.open();
  const typo = (await device.handIn('Anq')).result;
  expect((await device.handIn('Ana')).result).toEqual({ ...typo, name: 'Ana', nameVersion: 2 });
  device.session.playAgain();
  const won = device.win();
  expect(['ANA', 'Ben'].map((name) => device.pupils.isNameAmbiguous(won, name))).toEqual([
    false,
    true,
  ]);
  const ben = (await device.handIn('Ben', 'handInAsNewPupil')).result;
  expect(ben.attempt).toBe(1);
  expect(device.pupils.choices.map(({ name }) => name)).toEqual(['Ben', 'Ana']);
});

test('tries of version 1 are grouped by name, and keep their numbers', () => {
  const tries = [['e'], ['d', 'ANA'], ['c', 'Ben'], ['b', 'Ana'], ['a']].map(([seed, name]) => ({
    seed,
    task,
    name,
  }));
  const { status, value } = parseStored(triesFormat, { version: 1, tries });
  expect(status).toBe('whole');
  expect(value.pupils.map(({ id, name }) => `${id} ${name}`)).toEqual(['a ANA', 'c Ben']);
  expect(value.tries.map(({ pupil, attempt }) => pupil + attempt)).toEqual([
    'e1',
    'a3',
    'c1',
    'a2',
    'a1',
  ]);
  const stored = JSON.parse(fixture('tasks-v1.json')).tries;
  const [{ name, ...storedTry }] = stored.tries;
  expect(parseStored(triesFormat, stored).value).toEqual({
    pupils: [{ id: 's1', name, nameVersion: 1 }],
    tries: [{ ...storedTry, pupil: 's1', attempt: 1, isHandedIn: true }],
  });
});

test('a link of 18 pairs is short, and each version stays readable', async () => {
  const pairs = Array.from({ length: 18 }, (_, at) => [at * 7, sides[at * 2], sides[at * 2 + 1]]);
  const link = await createLink(result('Zoë Müller', [7, 21, 28]), { ...task, pairs });
  expect(link.length).toBeLessThan(540);
  expect(await readResultLinks(fixture('result-link-v1.txt'))).toEqual([
    { task, result: { ...result('Zoë', [1]), pupil: undefined, nameVersion: 0 } },
  ]);
  expect(await readResultLinks(fixture('result-link-v2.txt'))).toEqual([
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
  const others = `${link.replace('.Wm', '.Qm')} ${link.replace('=2', '=3')}`;
  expect(await readResultLinks(others)).toEqual([
    { error: 'cut', name: 'Boë' },
    { error: 'newer', name: '#2' },
  ]);
});

test('a shared range of pairs is found again in its deck', () => {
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

test.each([
  { format: oldTablesFormat, file: 'tasks-v1.json' },
  { format: shareChoicesFormat, file: 'tasks-v1.json' },
  { format: triesFormat, file: 'tasks-v2.json' },
  { format: classTableFormat, file: 'tasks-v2.json' },
])('$format.key of $file opens whole', ({ format, file }) => {
  const { version, ...value } = JSON.parse(fixture(file))[format.key];
  expect(parseStored(format, { version, ...structuredClone(value) })).toMatchObject({
    status: 'whole',
    value,
  });
});
