import { beforeEach, describe, expect, test } from 'vitest';
import { findPairError, isNameOnOtherSide, changeSide } from '$lib/features/editor/sides';
import { groupIntoBlocks } from '$lib/features/editor/rows';
import { emptyProfile, icon, photo, textWithSound, sound } from '../../../support/editor';

let profile, tab;

beforeEach(async () => {
  profile = emptyProfile();
  tab = await profile.open();
});

describe('a picture and a sound', () => {
  test('stay on their side, whatever is typed into the text box or the row', () => {
    tab.type('cat');
    tab.edit(0, 0, { sound }, icon('cat'));
    tab.type(' - Katze');
    tab.type('');
    tab.edit(0, 1, { name: 'Katze ' });
    tab.edit(0, 0, { name: '' }, { name: 'kitten' });
    expect(tab.pairs()).toEqual([[{ ...icon('kitten'), sound }, 'Katze']]);
  });

  test('do not move to another row', () => {
    tab.type('dog - Hund\ncat - Katze');
    tab.edit(0, 0, photo('dog'));
    tab.send('REMOVE', { id: 0 });
    tab.type('hen - Henne\ndog - Hund');
    expect(tab.pairs().flat()).toEqual(['cat', 'Katze', 'hen', 'Henne', 'dog', 'Hund']);
  });

  test('are stored at once, while the dialog is still open', async () => {
    tab.type('dog - Hund');
    tab.send('OPEN_ROW', { target: { id: 0 } });
    tab.send('CHANGE_SIDE', { id: 0, change: { sideIndex: 1, parts: { sound } } });
    await tab.waitUntilIdle();
    expect((await profile.open()).pairs()).toEqual([['dog', textWithSound('Hund')]]);
  });
});

describe('the text box', () => {
  test('is committed by the first edit of a row, which keeps its title and unreadable lines', () => {
    tab.type('Pets\nEnglish;German\ndog;Hund\nowl\ncat;Katze\nhen;Henne');
    tab.send('REMOVE', { id: 1 });
    expect(tab.context().draft).toMatchObject({
      listInput: { text: '' },
      details: { name: 'Pets', languages: ['en', 'de'] },
      rows: [{ id: 0 }, { id: 2 }],
      leftOut: ['owl'],
    });
  });

  test('is not committed by an edit of an older row', () => {
    tab.type('a;1\nb;2');
    tab.send('TAKE');
    tab.type('c;');
    tab.send('REMOVE', { id: 0 });
    expect(tab.context().draft.listInput.text).toBe('c;');
  });

  test.each([
    ['a;b\n'.repeat(150_000), 'overLimit'],
    ['word '.repeat(20_000), 'lineTooLong'],
    ['x'.repeat(3_000_000), 'listTooLarge'],
  ])('refuses a huge text, which is never stored (%#)', (text, key) => {
    tab.type(text);
    expect([tab.context().importQueue.errors, profile.items.size]).toEqual([[{ key }], 0]);
  });

  test('freezes its preview while a long list is typed, and Save stores the whole list', async () => {
    const options = {};
    const text = Array.from({ length: 200 }, (_, n) => `a${n};b${n}`).join('\n');
    tab.type(text, options);
    tab.type(`${text}\nlast;one`, options);
    expect(tab.context().frozenListInput.text).toBe(text);
    await tab.save();
    expect([tab.context().frozenListInput, tab.context().deck.pairs.length]).toEqual([
      undefined,
      201,
    ]);
  });
});

test('Undo restores the text box and its options, but keeps the name', async () => {
  const listInput = { text: 'a;1;x\nb;2;y\nc;3;z', options: { columns: [2, 0] } };
  tab.send('TYPE', { listInput });
  tab.send('REMOVE', { id: 0 });
  tab.edit(1, 0, { name: 'w' }, { name: 'why' });
  tab.edit(1, 0, { name: 'how' });
  tab.send('DESCRIBE', { details: { name: 'Kept' } });
  await tab.save();
  const seen = [1, 2, 3].map(() => (tab.send('UNDO'), tab.pairs()[0][0]));
  expect(seen).toEqual(['why', 'y', 'x']);
  expect(tab.context()).toMatchObject({
    draft: { listInput, details: { name: 'Kept' } },
    undoStack: [],
  });
  await tab.save();
  expect(await profile.decks()).toEqual(['Kept: x a y b z c']);
});

test('a new row is added once it has content, and an emptied row is removed', () => {
  tab.send('NEW_ROW');
  tab.send('CLOSE_ROW', { target: { id: 0 } });
  expect(tab.context().draft.rows).toEqual([]);
  tab.send('NEW_ROW');
  tab.edit(1, 1, { name: ' owl ' });
  expect(tab.context().draft.rows).toEqual([{ id: 1, pair: ['owl'] }]);
  tab.edit(1, 0, { name: ' ' });
  expect(tab.context().draft.rows).toEqual([]);
});

test('Save says why it refuses a draft, and leaves the text box unchanged', async () => {
  tab.type('a;1');
  await tab.save();
  expect(tab.context()).toMatchObject({ saveError: { key: 'needPairs' }, draft: { rows: [] } });
  tab.type('a;1\nb;2');
  tab.edit(1, 0, { name: '' }, { sound });
  await tab.save();
  expect(tab.context().saveError).toEqual({ key: 'mendFirst', values: { number: 2 } });
  expect(await profile.decks()).toEqual([]);
});

test('renaming a photo also changes the other side, if that showed the old name', () => {
  const rename = (pair, name) =>
    changeSide(pair, { sideIndex: 0, parts: { name }, isNameShared: isNameOnOtherSide(pair, 0) });
  expect(rename([photo('Omma'), 'Omma'], 'Oma ')).toEqual([photo('Oma '), 'Oma']);
  expect(rename([photo('O'), 'O'], '')).toEqual([photo(''), 'O']);
  expect(rename([photo('granny'), 'Oma'], 'gran')).toEqual([photo('gran'), 'Oma']);
});

test.each([
  [['x'.repeat(121)], 'sideTooLong'],
  [[{ name: ' ', sound }, 'dog'], 'soundUnnamed'],
  [[{ ...photo(''), sound }], undefined],
])('the error of %j is %s', (pair, error) => expect(findPairError(pair)).toBe(error));

test('a keystroke in a long list creates a new object only for its own row', () => {
  const pairs = Array.from({ length: 50 }, (_, n) => [`a${n}`]);
  const toRows = (pairs) => pairs.map((pair, id) => ({ id, pair }));
  const before = groupIntoBlocks(toRows(pairs), new Map());
  const after = groupIntoBlocks(toRows(pairs.with(25, ['x'])), before);
  const [old, fresh] = [before, after].map((blocks) => [...blocks.values()].flat());
  expect(fresh.filter((row) => !old.includes(row))).toEqual([{ id: 25, pair: ['x'] }]);
});
