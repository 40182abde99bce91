import { beforeEach, describe, expect, test } from 'vitest';
import { faultOf, hasWordCard, withSide } from '$lib/features/editor/sides';
import { inBlocks } from '$lib/features/editor/view/shownRows';
import { emptyProfile, icon, photo, said, sound } from '../../../support/editor';

let profile, tab;

beforeEach(async () => {
  profile = emptyProfile();
  tab = await profile.open();
});

describe('a picture and a sound belong to their side', () => {
  test('whatever is typed into the box or the row', () => {
    tab.type('cat');
    tab.edit(0, 0, { sound }, icon('cat'));
    tab.type(' - Katze');
    tab.type('');
    tab.edit(0, 1, { name: 'Katze ' });
    tab.edit(0, 0, { name: '' }, { name: 'kitten' });
    expect(tab.pairs()).toEqual([[{ ...icon('kitten'), sound }, 'Katze']]);
  });

  test('and pass to no other row', () => {
    tab.type('dog - Hund\ncat - Katze');
    tab.edit(0, 0, photo('dog'));
    tab.send('REMOVE', { id: 0 });
    tab.type('hen - Henne\ndog - Hund');
    expect(tab.pairs().flat()).toEqual(['cat', 'Katze', 'hen', 'Henne', 'dog', 'Hund']);
  });

  test('from the moment that they are made, with the dialog still open', async () => {
    tab.type('dog - Hund');
    tab.send('OPEN_ROW', { place: { id: 0 } });
    tab.send('CHANGE_SIDE', { id: 0, change: { at: 1, parts: { sound } } });
    await tab.settled();
    expect((await profile.open()).pairs()).toEqual([['dog', said('Hund')]]);
  });
});

describe('the box', () => {
  test('empties at the first action, and keeps the title and the lines without a pair', () => {
    tab.type('Pets\nEnglish;German\ndog;Hund\nowl\ncat;Katze\nhen;Henne');
    tab.send('REMOVE', { id: 1 });
    expect(tab.context().draft).toMatchObject({
      box: { text: '' },
      details: { name: 'Pets', languages: ['en', 'de'] },
      rows: [{ id: 0 }, { id: 2 }],
      leftOut: ['owl'],
    });
  });

  test('is left alone by an action on an older row', () => {
    tab.type('a;1\nb;2');
    tab.send('TAKE');
    tab.type('c;');
    tab.send('REMOVE', { id: 0 });
    expect(tab.context().draft.box.text).toBe('c;');
  });

  test.each([
    ['a;b\n'.repeat(150_000), 'overLimit'],
    ['word '.repeat(20_000), 'lineTooLong'],
    ['x'.repeat(3_000_000), 'listTooLarge'],
  ])('refuses a huge text, which is never stored (%#)', (text, key) => {
    tab.type(text);
    expect([tab.context().intake.refusals, profile.items.size]).toEqual([[{ key }], 0]);
  });

  test('holds its preview while a long list is typed, and Save takes all of it', async () => {
    const options = {};
    const text = Array.from({ length: 200 }, (_, n) => `a${n};b${n}`).join('\n');
    tab.type(text, options);
    tab.type(`${text}\nlast;one`, options);
    expect(tab.context().heldBox.text).toBe(text);
    await tab.save();
    expect([tab.context().heldBox, tab.context().deck.pairs.length]).toEqual([undefined, 201]);
  });
});

test('Undo steps back through the changes to the box and its choices, but keeps the name', async () => {
  const box = { text: 'a;1;x\nb;2;y\nc;3;z', options: { columns: [2, 0] } };
  tab.send('TYPE', { box });
  tab.send('REMOVE', { id: 0 });
  tab.edit(1, 0, { name: 'w' }, { name: 'why' });
  tab.edit(1, 0, { name: 'how' });
  tab.send('DESCRIBE', { details: { name: 'Kept' } });
  await tab.save();
  const seen = [1, 2, 3].map(() => (tab.send('UNDO'), tab.pairs()[0][0]));
  expect(seen).toEqual(['why', 'y', 'x']);
  expect(tab.context()).toMatchObject({ draft: { box, details: { name: 'Kept' } }, past: [] });
  await tab.save();
  expect(await profile.decks()).toEqual(['Kept: x a y b z c']);
});

test('a new row is there once it holds something, and a row that is emptied goes', () => {
  tab.send('NEW_ROW');
  tab.send('CLOSE_ROW', { place: { id: 0 } });
  expect(tab.context().draft.rows).toEqual([]);
  tab.send('NEW_ROW');
  tab.edit(1, 1, { name: ' owl ' });
  expect(tab.context().draft.rows).toEqual([{ id: 1, pair: ['owl'] }]);
  tab.edit(1, 0, { name: ' ' });
  expect(tab.context().draft.rows).toEqual([]);
});

test('Save names what keeps it from a deck, and leaves the box as it is', async () => {
  tab.type('a;1');
  await tab.save();
  expect(tab.context()).toMatchObject({ saveFault: { key: 'needPairs' }, draft: { rows: [] } });
  tab.type('a;1\nb;2');
  tab.edit(1, 0, { name: '' }, { sound });
  await tab.save();
  expect(tab.context().saveFault).toEqual({ key: 'mendFirst', values: { number: 2 } });
  expect(await profile.decks()).toEqual([]);
});

test('a photo’s name mends its word card, and no other word', () => {
  const rename = (pair, name) =>
    withSide(pair, { at: 0, parts: { name }, mendsWord: hasWordCard(pair, 0) });
  expect(rename([photo('Omma'), 'Omma'], 'Oma ')).toEqual([photo('Oma '), 'Oma']);
  expect(rename([photo('O'), 'O'], '')).toEqual([photo(''), 'O']);
  expect(rename([photo('granny'), 'Oma'], 'gran')).toEqual([photo('gran'), 'Oma']);
});

test.each([
  [['x'.repeat(121)], 'sideTooLong'],
  [[{ name: ' ', sound }, 'dog'], 'soundUnnamed'],
  [[{ ...photo(''), sound }], undefined],
])('the fault of %j is %s', (pair, fault) => expect(faultOf(pair)).toBe(fault));

test('a key in a long list renews only its own row', () => {
  const pairs = Array.from({ length: 50 }, (_, n) => [`a${n}`]);
  const rowsOf = (pairs) => pairs.map((pair, id) => ({ id, pair }));
  const before = inBlocks(rowsOf(pairs), new Map());
  const after = inBlocks(rowsOf(pairs.with(25, ['x'])), before);
  const [old, fresh] = [before, after].map((blocks) => [...blocks.values()].flat());
  expect(fresh.filter((row) => !old.includes(row))).toEqual([{ id: 25, pair: ['x'] }]);
});
