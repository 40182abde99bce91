import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { findFreeDraftId, listDraftIds } from '$lib/features/my-decks/editorLinks';
import { listNewDrafts, deleteDraftsExcept } from '$lib/features/editor/draftStore';
import { deleteDeck, putDeck } from '$lib/features/my-decks/deckStore';
import { listKeys } from '$lib/storage/database';
import { fillDatabase } from '../../../support/database';
import { emptyProfile, photo, textWithSound } from '../../../support/editor';
import { fixture } from '../../../support/storage';
import { wordDeck } from '../../../support/wordDeck';

const KEY = 'memory-match:draft:';

let raw, local, items, open, decks;

beforeEach(() => void ({ raw, local, items, open, decks } = emptyProfile()));
afterEach(() => vi.restoreAllMocks());

const addPhoto = (tab, name) => tab.add({ photo: photo(name, name) });

describe('a stored draft', () => {
  const [v1, v2, v3] = ['storage-v1', 'draft-v2', 'draft-v3'].map((name) =>
    JSON.parse(fixture(`${name}.json`)),
  );
  const [[MEDIA_NAME, { address }]] = Object.entries(v2.media);
  const PAIRS = [v1.draftPairs.pairs[1], v2.fields.extras[0].pair, ['cat', 'Katze']];

  async function openStored(stored, id = 'new') {
    items.set(KEY + id, JSON.stringify(stored));
    await raw.set(`draft:${id}:${MEDIA_NAME}`, v2.media[MEDIA_NAME]);
    return open(id);
  }

  test('of version 1 opens whole, and is rewritten with its revision', async () => {
    await putDeck({ ...wordDeck('own-a', 'Old'), revision: 5 }, undefined);
    items.set(`${KEY}own-a`, JSON.stringify(v1.draft));
    await raw.set('draft:own-a', v1.draftPairs);
    const { name, languages, text, options } = v1.draft;
    for (const tab of [await open('own-a'), await open('own-a')]) {
      expect(tab.context().draft).toMatchObject({
        details: { name, languages },
        rows: v1.draftPairs.pairs.map((pair) => ({ pair })),
        listInput: { text, options },
        leftOut: ['cat'],
      });
    }
    expect(JSON.parse(items.get(`${KEY}own-a`))).toMatchObject({ version: 4, revision: 5 });
    await (await open('own-a')).save();
    expect(await listKeys('')).toEqual(['deck:own-a']);
  });

  test('of version 4 opens with its number of lines to a card', async () => {
    const tab = await openStored(JSON.parse(fixture('draft-v4.json')));
    expect(tab.pairs().at(-1)).toEqual(['cat', 'Katze']);
  });

  test('of version 2 opens whole', async () => {
    const tab = await openStored(v2.fields);
    expect(tab.pairs()).toEqual(PAIRS);
    expect(tab.context().draft).toMatchObject({
      details: { name: 'Pets', languages: ['en', 'de'], twoBacks: true, equalAnswers: false },
      listInput: { text: '' },
      leftOut: ['owl'],
    });
  });

  test('of version 2 gives a row to each photo and sound that no line matches', async () => {
    const sound = 'data:audio/wav;base64,BBBB';
    await raw.set('draft:new:voice', { version: 1, address: sound });
    const extras = [
      { words: ['hen', 'Henne'], pair: [{ picture: MEDIA_NAME, name: 'hen' }, 'Henne'] },
      { words: ['cat'], pair: [{ ...textWithSound('cat'), sound: 'voice' }] },
    ];
    const tab = await openStored({ version: 2, text: 'cat - Katze', pairs: [], extras });
    const pairs = [
      ['cat', 'Katze'],
      [{ picture: address, name: 'hen' }, 'Henne'],
      [{ ...textWithSound('cat'), sound }],
    ];
    expect(tab.pairs()).toEqual(pairs);
    tab.send('DESCRIBE', { details: { name: 'Farm' } });
    await tab.waitUntilIdle();
    expect((await open()).pairs()).toEqual(pairs);
  });

  test('of version 2 drops a library picture whose word was changed to another', async () => {
    const fox = (name) => ({ icon: '1f98a', name });
    const extras = [
      { words: ['foxes', 'Fuchs'], pair: [fox('foxes'), 'Fuchs'], firstWords: ['fox', 'Fuchs'] },
      { words: ['vixen', 'Fähe'], pair: [fox('vixen'), 'Fähe'], firstWords: ['fox', 'Fähe'] },
    ];
    const tab = await openStored({
      version: 2,
      text: 'foxes;Fuchs\nvixen;Fähe',
      pairs: [],
      extras,
    });
    expect(tab.pairs()).toEqual([extras[0].pair, ['vixen', 'Fähe']]);
  });

  test('of version 2 turns a word whose picture is dropped back into a single word', async () => {
    const pair = [{ icon: '1f98a', name: 'fax' }, 'fax'];
    const extras = [{ words: ['fax'], pair, firstWords: ['fox'] }];
    const tab = await openStored({ version: 2, text: 'fax\nowl', pairs: [], extras });
    expect(tab.pairs()).toEqual([['fax'], ['owl']]);
  });

  test.each([
    ['dog;Hund\ncat;Kater', ['Pets: dog Hund cat Kater']],
    ['dog;Hund\ncat;Katze\nowl;Eule', ['Pets: dog Hund cat Katze owl Eule']],
    ['red;rot\nsun;Sonne', ['Pets: dog Hund cat Katze', 'Pets (2): red rot sun Sonne']],
  ])(
    'of version 2, with %j pasted over its saved list, saves as version 2 did',
    async (text, result) => {
      await putDeck(wordDeck('own-a', 'Pets'), undefined);
      const savedEntries = ['["dog","Hund"]', '["cat","Katze"]'];
      const stored = { version: 2, name: 'Pets', text, pairs: [], revision: 0, savedEntries };
      await (await openStored(stored, 'own-a')).save();
      expect(await decks()).toEqual(result);
    },
  );

  test('of version 3 opens whole, and is written with the same fields', async () => {
    const tab = await openStored(v3);
    expect(tab.pairs()).toEqual(PAIRS);
    items.clear();
    tab.send('DESCRIBE', { details: {} });
    expect(JSON.parse(items.get(`${KEY}new`))).toEqual({ ...v3, version: 4 });
  });

  test('of a newer version is left untouched', async () => {
    const tab = await openStored({ version: 5 });
    tab.type('a;1\nb;2');
    await tab.save();
    expect([tab.hasTag('saved'), items.get(`${KEY}new`), await listKeys('draft:')]).toEqual([
      true,
      '{"version":5}',
      [`draft:new:${MEDIA_NAME}`],
    ]);
  });

  test('exists only while it differs from its deck, and is deleted with the deck', async () => {
    await putDeck(wordDeck('own-a', 'Pets'), undefined);
    const tab = await open('own-a');
    tab.send('REMOVE', { id: 0 });
    expect(listDraftIds()).toEqual(['own-a']);
    tab.send('UNDO');
    expect(listDraftIds()).toEqual([]);
    await addPhoto(tab, 'AAAA');
    (await open()).type('waiting');
    await deleteDraftsExcept(['own-a'], local);
    expect(listDraftIds()).toEqual(['new', 'own-a']);
    await deleteDraftsExcept([], local);
    expect([listDraftIds(), await listKeys('draft:')]).toEqual([['new'], []]);
  });

  test('is deleted by Discard, which restores the saved deck', async () => {
    await putDeck(wordDeck('own-a', 'Pets'), undefined);
    const tab = await open('own-a');
    tab.send('REMOVE', { id: 0 });
    tab.send('DISCARD', { freeId: 'new' });
    expect([tab.hasTag('saved'), tab.pairs().length, listDraftIds()]).toEqual([true, 2, []]);
  });

  test('of a new deck moves to a free id when another tab uses its id', async () => {
    const [first, second] = [await open(), await open()];
    await addPhoto(first, 'AAAA');
    second.type('x;8\ny;9');
    first.send('MAKE_WAY', { freeId: findFreeDraftId() });
    await first.waitUntilIdle();
    expect((await open('new-2')).pairs()).toEqual([[photo('AAAA')]]);
    expect(listNewDrafts(local)).toContainEqual({ id: 'new', name: 'x;8' });
  });
});

describe('when another tab changes the deck', () => {
  const saveElsewhere = () =>
    putDeck({ ...wordDeck('own-a', 'Pets', 'owl=Eule fox=Fuchs'), revision: 1 }, 0);
  beforeEach(async () => void (await putDeck(wordDeck('own-a', 'Pets'), undefined)));

  test('an editor without changes reloads the deck, once no row is open', async () => {
    const tab = await open('own-a');
    tab.send('OPEN_ROW', { target: { id: 0, sideIndex: 1 } });
    await saveElsewhere();
    await tab.rereadDeck();
    expect([tab.hasTag('overtaken'), tab.pairs()[0]]).toEqual([true, ['dog', 'Hund']]);
    tab.send('CLOSE_ROW', { target: { id: 0, sideIndex: 1 } });
    expect([tab.hasTag('saved'), tab.pairs()[0]]).toEqual([true, ['owl', 'Eule']]);
  });

  test('an edit stays in its row, and Save keeps both versions, also after a reload', async () => {
    const tab = await open('own-a');
    tab.send('OPEN_ROW', { target: { id: 0 } });
    await saveElsewhere();
    await tab.rereadDeck();
    tab.send('CHANGE_SIDE', { id: 0, change: { sideIndex: 1, parts: { name: 'Rüde' } } });
    const reloaded = await open('own-a');
    expect(reloaded.hasTag('overtaken')).toBe(true);
    await reloaded.save();
    expect(await decks()).toEqual(['Pets: owl Eule fox Fuchs', 'Pets (2): dog Rüde cat Katze']);
    expect([reloaded.context().statusMessages[0].key, listDraftIds()]).toEqual(['savedCopy', []]);
  });

  test('a deleted deck can be saved as a new one', async () => {
    const tab = await open('own-a');
    await deleteDeck(tab.context().deck);
    await tab.rereadDeck();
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

test('with storage full, the editor warns, and after a reload counts the lost photos', async () => {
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
  await tab.waitUntilIdle();
  expect(tab.pairs()).toEqual([[photo('AAAA')]]);
});
