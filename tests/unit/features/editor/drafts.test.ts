import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { findFreeDraftId, listDraftIds } from '$lib/features/my-decks/editorLinks';
import { listOtherNewDrafts, deleteDraftsExcept } from '$lib/features/editor/draftStore';
import { fillDatabase } from '../../../support/database';
import { emptyProfile, photo, said } from '../../../support/editor';
import { fixture } from '../../../support/storage';
import { wordDeck } from '../../../support/wordDeck';

const KEY = 'memory-match:draft:';

let deckStore, raw, local, items, open, decks;

beforeEach(() => void ({ deckStore, raw, local, items, open, decks } = emptyProfile()));
afterEach(() => vi.restoreAllMocks());

const addPhoto = (tab, name) => tab.add({ photo: photo(name, name) });

describe('a stored draft', () => {
  const [v1, v2, v3] = ['storage-v1', 'draft-v2', 'draft-v3'].map((name) =>
    JSON.parse(fixture(`${name}.json`)),
  );
  const [[MEDIUM, { address }]] = Object.entries(v2.media);
  const PAIRS = [v1.draftPairs.pairs[1], v2.fields.extras[0].pair, ['cat', 'Katze']];

  async function opened(stored, id = 'new') {
    items.set(KEY + id, JSON.stringify(stored));
    await raw.set(`draft:${id}:${MEDIUM}`, v2.media[MEDIUM]);
    return open(id);
  }

  test('of version 1 opens whole, and from then on knows its revision', async () => {
    await deckStore.put({ ...wordDeck('own-a', 'Old'), revision: 5 }, undefined);
    items.set(`${KEY}own-a`, JSON.stringify(v1.draft));
    await raw.set('draft:own-a', v1.draftPairs);
    const { name, languages, text, options } = v1.draft;
    for (const tab of [await open('own-a'), await open('own-a')]) {
      expect(tab.context().draft).toMatchObject({
        details: { name, languages },
        rows: v1.draftPairs.pairs.map((pair) => ({ pair })),
        box: { text, options },
        leftOut: ['cat'],
      });
    }
    expect(JSON.parse(items.get(`${KEY}own-a`))).toMatchObject({ version: 3, revision: 5 });
    await (await open('own-a')).save();
    expect(await deckStore.keys('')).toEqual(['deck:own-a']);
  });

  test('of version 2 opens whole', async () => {
    const tab = await opened(v2.fields);
    expect(tab.pairs()).toEqual(PAIRS);
    expect(tab.context().draft).toMatchObject({
      details: { name: 'Pets', languages: ['en', 'de'], twoBacks: true, equalAnswers: false },
      box: { text: '' },
      leftOut: ['owl'],
    });
  });

  test('of version 2 gives a row to each photo and sound that no line matches', async () => {
    const sound = 'data:audio/wav;base64,BBBB';
    await raw.set('draft:new:voice', { version: 1, address: sound });
    const extras = [
      { words: ['hen', 'Henne'], pair: [{ picture: MEDIUM, name: 'hen' }, 'Henne'] },
      { words: ['cat'], pair: [{ ...said('cat'), sound: 'voice' }] },
    ];
    const tab = await opened({ version: 2, text: 'cat - Katze', pairs: [], extras });
    const pairs = [
      ['cat', 'Katze'],
      [{ picture: address, name: 'hen' }, 'Henne'],
      [{ ...said('cat'), sound }],
    ];
    expect(tab.pairs()).toEqual(pairs);
    tab.send('DESCRIBE', { details: { name: 'Farm' } });
    await tab.settled();
    expect((await open()).pairs()).toEqual(pairs);
  });

  test('of version 2 brings back no library picture whose word had become another', async () => {
    const fox = (name) => ({ icon: '1f98a', name });
    const extras = [
      { words: ['foxes', 'Fuchs'], pair: [fox('foxes'), 'Fuchs'], firstWords: ['fox', 'Fuchs'] },
      { words: ['vixen', 'Fähe'], pair: [fox('vixen'), 'Fähe'], firstWords: ['fox', 'Fähe'] },
    ];
    const tab = await opened({ version: 2, text: 'foxes;Fuchs\nvixen;Fähe', pairs: [], extras });
    expect(tab.pairs()).toEqual([extras[0].pair, ['vixen', 'Fähe']]);
  });

  test('of version 2 keeps a single word single, once its picture has gone', async () => {
    const pair = [{ icon: '1f98a', name: 'fax' }, 'fax'];
    const extras = [{ words: ['fax'], pair, firstWords: ['fox'] }];
    const tab = await opened({ version: 2, text: 'fax\nowl', pairs: [], extras });
    expect(tab.pairs()).toEqual([['fax'], ['owl']]);
  });

  test.each([
    ['dog;Hund\ncat;Kater', ['Pets: dog Hund cat Kater']],
    ['dog;Hund\ncat;Katze\nowl;Eule', ['Pets: dog Hund cat Katze owl Eule']],
    ['red;rot\nsun;Sonne', ['Pets: dog Hund cat Katze', 'Pets (2): red rot sun Sonne']],
  ])('of version 2, with %j over its saved list, saves as it would have', async (text, result) => {
    await deckStore.put(wordDeck('own-a', 'Pets'), undefined);
    const savedEntries = ['["dog","Hund"]', '["cat","Katze"]'];
    const stored = { version: 2, name: 'Pets', text, pairs: [], revision: 0, savedEntries };
    await (await opened(stored, 'own-a')).save();
    expect(await decks()).toEqual(result);
  });

  test('of version 3 opens whole, and is written as it was', async () => {
    const tab = await opened(v3);
    expect(tab.pairs()).toEqual(PAIRS);
    items.clear();
    tab.send('DESCRIBE', { details: {} });
    expect(JSON.parse(items.get(`${KEY}new`))).toEqual(v3);
  });

  test('of a newer version is left untouched', async () => {
    const tab = await opened({ version: 4 });
    tab.type('a;1\nb;2');
    await tab.save();
    expect([tab.hasTag('saved'), items.get(`${KEY}new`), await deckStore.keys('draft:')]).toEqual([
      true,
      '{"version":4}',
      [`draft:new:${MEDIUM}`],
    ]);
  });

  test('flags its deck while it differs, and goes with it', async () => {
    await deckStore.put(wordDeck('own-a', 'Pets'), undefined);
    const tab = await open('own-a');
    tab.send('REMOVE', { id: 0 });
    expect(listDraftIds()).toEqual(['own-a']);
    tab.send('UNDO');
    expect(listDraftIds()).toEqual([]);
    await addPhoto(tab, 'AAAA');
    (await open()).type('waiting');
    await deleteDraftsExcept(['own-a'], local, deckStore);
    expect(listDraftIds()).toEqual(['new', 'own-a']);
    await deleteDraftsExcept([], local, deckStore);
    expect([listDraftIds(), await deckStore.keys('draft:')]).toEqual([['new'], []]);
  });

  test('goes when it is discarded, and the deck is back', async () => {
    await deckStore.put(wordDeck('own-a', 'Pets'), undefined);
    const tab = await open('own-a');
    tab.send('REMOVE', { id: 0 });
    tab.send('DISCARD', { freeId: 'new' });
    expect([tab.hasTag('saved'), tab.pairs().length, listDraftIds()]).toEqual([true, 2, []]);
  });

  test('of a new deck makes way for that of another tab', async () => {
    const [first, second] = [await open(), await open()];
    await addPhoto(first, 'AAAA');
    second.type('x;8\ny;9');
    first.send('MAKE_WAY', { freeId: findFreeDraftId() });
    await first.settled();
    expect((await open('new-2')).pairs()).toEqual([[photo('AAAA')]]);
    expect(listOtherNewDrafts('new-2', local)).toEqual([{ id: 'new', name: 'x;8' }]);
  });
});

describe('beside another tab', () => {
  const saveElsewhere = () =>
    deckStore.put({ ...wordDeck('own-a', 'Pets', 'owl=Eule fox=Fuchs'), revision: 1 }, 0);
  beforeEach(async () => void (await deckStore.put(wordDeck('own-a', 'Pets'), undefined)));

  test('an editor without changes follows its save, once no row is open', async () => {
    const tab = await open('own-a');
    tab.send('OPEN_ROW', { place: { id: 0, at: 1 } });
    await saveElsewhere();
    await tab.follow();
    expect([tab.hasTag('overtaken'), tab.pairs()[0]]).toEqual([true, ['dog', 'Hund']]);
    tab.send('CLOSE_ROW', { place: { id: 0, at: 1 } });
    expect([tab.hasTag('saved'), tab.pairs()[0]]).toEqual([true, ['owl', 'Eule']]);
  });

  test('a mend stays in its row, and Save keeps both versions, also after a reload', async () => {
    const tab = await open('own-a');
    tab.send('OPEN_ROW', { place: { id: 0 } });
    await saveElsewhere();
    await tab.follow();
    tab.send('CHANGE_SIDE', { id: 0, change: { at: 1, parts: { name: 'Rüde' } } });
    const reloaded = await open('own-a');
    expect(reloaded.hasTag('overtaken')).toBe(true);
    await reloaded.save();
    expect(await decks()).toEqual(['Pets: owl Eule fox Fuchs', 'Pets (2): dog Rüde cat Katze']);
    expect([reloaded.context().news[0].key, listDraftIds()]).toEqual(['savedCopy', []]);
  });

  test('a deck that it deletes can be saved anew', async () => {
    const tab = await open('own-a');
    await deckStore.delete(tab.context().deck);
    await tab.follow();
    expect(tab.hasTag('overtaken')).toBe(true);
    await tab.save();
    expect(await decks()).toEqual(['Pets: dog Hund cat Katze']);
  });
});

test('what is typed during a save stays as a draft of the saved deck', async () => {
  const tab = await open();
  tab.type('a;1\nb;2');
  const saving = tab.save();
  tab.type('c;3');
  await saving;
  expect([await decks(), listDraftIds()]).toEqual([['Deck: a 1 b 2'], [tab.context().deck.id]]);
  expect((await open(tab.context().id)).pairs()).toHaveLength(3);
});

test('with storage full, the draft says that it is not kept, and later what is missing', async () => {
  const tab = await open();
  fillDatabase(1);
  for (const name of ['AAAA', 'BBBB', 'CCCC']) await addPhoto(tab, name);
  await tab.save();
  expect([tab.hasTag('unkept'), tab.hasTag('saveFailed'), tab.pairs().length]).toEqual([
    true,
    true,
    3,
  ]);
  const reloaded = await open();
  expect(reloaded.context().warnings).toEqual([{ key: 'lostMedia', values: { count: 2 } }]);
  expect(reloaded.pairs()).toEqual([[photo('AAAA')], ['BBBB'], ['CCCC']]);
});

test('a database that fails leaves a draft with photos as it is, and lets a list be typed', async () => {
  await addPhoto(await open(), 'AAAA');
  const broken = vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(() => {
    throw new DOMException('', 'UnknownError');
  });
  const tab = await open();
  expect(tab.is('failed')).toBe(true);
  expect((await open('new-2')).context().warnings).toEqual([{ key: 'databaseDown' }]);
  broken.mockRestore();
  tab.send('RETRY');
  await tab.settled();
  expect(tab.pairs()).toEqual([[photo('AAAA')]]);
});
