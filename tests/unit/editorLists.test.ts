import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { unhurried } from '../../src/lib/editor/burst';
import { Editing } from '../../src/lib/editor/editing.svelte';
import { Intake } from '../../src/lib/editor/view/intake.svelte';
import { emptyDeckStore } from '../support/deckStore';
import '../support/fileReader';
import { memoryStore } from '../support/storage';
import { wordDeck } from '../support/wordDeck';

vi.mock('$lib/site/shell/language.svelte', () => ({ translator: { language: 'en' } }));
vi.mock('../../src/lib/site/decks/deckFiles', () => ({}));

const icon = (name) => ({ icon: '1f415', name });
const said = (name) => ({ name, sound: 'data:audio/wav;base64,AAAA', isWritten: true });
const lines = (letters) => [...letters].map((letter) => `${letter}x - ${letter}y`).join('\n');
const TABLE = 'English;German;French\ndog;Hund;chien\ncat;Katze;chat';

let deckStore, local, editing, draft;

async function open(id = editing.id) {
  await vi.waitUntil(() => editing?.safety !== 'writing', { interval: 1 });
  editing = new Editing(local, deckStore);
  draft = editing.draft;
  await editing.open(id);
}
const type = (...texts) => texts.forEach((text) => draft.changeList({ text, options: {} }, true));
const choose = (options, text = draft.fields.text) => draft.changeList({ text, options }, false);
const save = () => editing.save('Deck');
const sizes = async () => (await deckStore.list()).map(({ pairs }) => pairs.length).sort();

beforeEach(() => {
  ({ deckStore } = emptyDeckStore());
  ({ local } = memoryStore());
  return open('new');
});

describe('after a save', () => {
  test.each(['xyz', 'abc'])('another sheet, with %s, makes a new deck', async (letters) => {
    choose({ sheet: 0 }, lines('ab'));
    await save();
    choose({ sheet: 1 }, lines(letters));
    await open();
    await save();
    expect(await sizes()).toEqual([2, 3]);
  });

  test('other columns make a new deck, and swapped ones do not', async () => {
    choose({ columns: [0, 1] }, TABLE);
    await save();
    choose({ columns: [1, 0] });
    await save();
    choose({ columns: [2, 0] });
    await save();
    expect((await deckStore.list()).map(({ pairs }) => `${pairs[0]}`).sort()).toEqual([
      'Hund,dog',
      'chien,dog',
    ]);
  });

  test.each([
    ['Week 2', 'abcvwxyz', [5, 8]],
    ['Week 2', 'abcd', [4, 5]],
    ['Week 1', 'abcdvwxyz', [5, 9]],
    ['', 'abcvwxyz', [5, 8]],
    ['Week 2', 'abcdez', [6]],
    ['Week 1', 'abcdyz', [6]],
  ])('the title %j over %s leaves decks of %j', async (title, letters, result) => {
    type(`Week 1\n${lines('abcde')}`);
    await save();
    type(`${title}\n${lines(letters)}`);
    await open();
    await save();
    expect(await sizes()).toEqual(result);
  });

  describe('of a line under "Add more"', () => {
    beforeEach(async () => {
      await deckStore.put(wordDeck('own-a', 'Pets'), undefined);
      await open('own-a');
      type('owl - Eul');
      await save();
    });

    test('a list file adds to the deck', async () => {
      const intake = new Intake(editing, Promise.resolve(), () => {});
      intake.add([new File([lines('ab')], 'more.txt')]);
      await intake.finished;
      await save();
      expect([await sizes(), editing.deck.name]).toEqual([[5], 'Pets']);
    });

    test('mending that line mends the deck', async () => {
      type('owl - Eule');
      await save();
      expect(await sizes()).toEqual([3]);
    });
  });
});

describe('pictures and recordings', () => {
  const give = () => draft.replaceAll(draft.pairs.map(([a, b]) => [icon(a), said(b)]));
  const given = (...pairs) => pairs.map(([a, b]) => [icon(a), said(b)]);

  test('follow their column, and pass to no other', () => {
    choose({ columns: [0, 1] }, TABLE);
    give();
    choose({ columns: [1, 0] });
    expect(draft.pairs[1]).toEqual([said('Katze'), icon('cat')]);
    choose({ columns: [2, 0] });
    expect(draft.pairs[1]).toEqual(['chat', icon('cat')]);
    choose({ columns: [1, 0] });
    expect(draft.pairs[1]).toEqual([said('Katze'), icon('cat')]);
  });

  test('stay through another encoding and numbering', () => {
    choose({ encoding: 'macintosh', isNumbered: false }, '1. B‰r;bear\n2. Lˆwe;lion');
    give();
    choose({ encoding: 'windows-1252', isNumbered: false }, '1. Bär;bear\n2. Löwe;lion');
    choose({ encoding: 'windows-1252', isNumbered: true });
    expect(draft.pairs).toEqual(given(['Bär', 'bear'], ['Löwe', 'lion']));
  });

  test('do not pass to another sheet', () => {
    choose({ sheet: 0 }, lines('ab'));
    give();
    choose({ sheet: 1 }, lines('cd'));
    expect(draft.pairs.flat()).toEqual(['cx', 'cy', 'dx', 'dy']);
  });

  test.each([[[]], [['']]])('stay by a shared side on a paste after %j', (before) => {
    type('dog - Hund\ncat - Katze');
    give();
    type(...before, 'cat - die Katze\nowl - die Eule\ndog - der Hund');
    const [cat, dog] = given(['cat', 'die Katze'], ['dog', 'der Hund']);
    expect(draft.pairs).toEqual([cat, ['owl', 'die Eule'], dog]);
  });
});

describe('a library picture', () => {
  test.each([
    [['cow'], false],
    [['car'], false],
    [['ca', 'c', 'co', 'cow'], false],
    [['catt', 'cattl', 'cattle'], false],
    [['cats'], true],
    [['the cat'], true],
    [['ca', 'c', '', 'C', 'Ca', 'Cat'], true],
  ])('of "cat", after %j, stays: %s', async (steps, stays) => {
    type('cat\ndog\nfish');
    draft.replaceAll(draft.pairs.map(([word]) => [word, icon(word)]));
    for (const word of steps) {
      type(`${word}\ndog\nfish`);
      await open();
    }
    const word = steps.at(-1);
    expect(draft.pairs[0]).toEqual(stays ? [word, icon(word)] : [word]);
  });

  test('leaves a pair whose word is another, and the recording stays', () => {
    type('cat - Katze\ndog - Hund');
    draft.replace(0, [icon('cat'), said('Katze')]);
    type('cow - Katze\ndog - Hund');
    expect(draft.pairs[0]).toEqual(['cow', said('Katze')]);
  });
});

test('Save takes text that is still waiting for its frame', async () => {
  vi.stubGlobal('requestAnimationFrame', () => {});
  onTestFinished(() => vi.stubGlobal('requestAnimationFrame', undefined));
  type(lines('ab'));
  unhurried(type, () => true)(lines('abc'));
  await save();
  expect(await sizes()).toEqual([3]);
});
