import { beforeEach, describe, expect, test, vi } from 'vitest';
import { createCsvFile } from '$lib/ui/csv';
import { downloadFile } from '$lib/ui/share';
import { LIMITS } from '$lib/decks/schema';
import { createWordTable } from '$lib/decks/deckFile';
import { exportDeck, openDeckFile } from '$lib/features/my-decks/deckFiles';
import { putDeck } from '$lib/features/my-decks/deckStore';
import { emptyProfile, icon, photo, sound, textWithSound } from '../../../support/editor';
import { wordDeck } from '../../../support/wordDeck';

vi.mock('$lib/ui/share');
// Node cannot decode sounds, so the check for unplayable media is switched off.
vi.mock('$lib/decks/deckFile', async (importOriginal) => ({
  ...(await importOriginal()),
  findUnplayablePair: async () => undefined,
}));

let profile;

beforeEach(() => void (profile = emptyProfile()));

async function openDeckWith(pairs) {
  await putDeck({ ...wordDeck('own-a', 'Pets'), pairs }, undefined);
  return profile.open('own-a');
}

describe('a list that is added to a deck', () => {
  const pairs = Array.from({ length: 400 }, (_, n) => [`word${n}`, `Wort${n}`]);
  const corrected = pairs.with(7, ['word7', 'mended']);
  const file = new File([corrected.map((pair) => pair.join(';')).join('\n')], 'Pets.csv');

  test('skips the pairs that the deck has', async () => {
    const tab = await openDeckWith(pairs);
    await tab.add(file);
    await tab.save();
    expect(tab.context().deck.pairs).toEqual([...pairs, ['word7', 'mended']]);
  });

  test('can replace the deck’s pairs', async () => {
    const tab = await openDeckWith(pairs);
    await tab.add(file);
    tab.send('REPLACE');
    await tab.save();
    expect(tab.context().deck).toMatchObject({ id: 'own-a', pairs: corrected });
  });

  test('keeps the media of matched rows when it replaces, counts lost media, and can be undone', async () => {
    const old = [
      [photo('dog'), textWithSound('Hunt')],
      [icon('cat'), textWithSound('Katze')],
      [textWithSound('Hand'), photo('Hand')],
      [{ ...textWithSound('owl'), icon: '1f989' }, 'Eule'],
    ];
    const tab = await openDeckWith(old);
    tab.type('hen;Henne\nKatze;Cat\ndog;Hund\nHand;Hand');
    tab.send('REPLACE');
    expect(tab.pairs()).toEqual([
      ['hen', 'Henne'],
      [textWithSound('Katze'), icon('Cat')],
      [photo('dog'), textWithSound('Hund')],
      old[2],
    ]);
    expect(tab.context().statusMessages[1]).toEqual({ key: 'lost', values: { count: 2 } });
    tab.send('UNDO');
    expect(tab.context().draft.rows.map(({ pair }) => pair)).toEqual(old);
  });

  test('swaps the languages when it replaces the pairs with their columns swapped', async () => {
    const tab = await profile.open();
    tab.type('English;German\ndog;Hund\ncat;Katze');
    await tab.save();
    tab.type('Hund;dog\nKatze;cat');
    tab.send('REPLACE');
    expect(tab.context().draft.details.languages).toEqual(['de', 'en']);
  });
});

describe('Save, while a sound is still being read,', () => {
  const task = Symbol();

  async function saveEarly(isSavedBefore) {
    const tab = await profile.open();
    tab.type('dog;Hund\ncat;Katze');
    tab.send('TAKE');
    if (isSavedBefore) await tab.save();
    tab.send('MEDIA_BUSY', { task, isBusy: true });
    await tab.save();
    return tab;
  }

  test.each([false, true])('waits and stores the sound (saved before: %s)', async (isSaved) => {
    const tab = await saveEarly(isSaved);
    expect(tab.hasTag('saved')).toBe(false);
    tab.send('CHANGE_SIDE', { id: 0, change: { sideIndex: 1, parts: { sound } } });
    tab.send('MEDIA_BUSY', { task, isBusy: false });
    await tab.waitUntilIdle();
    expect(tab.context().deck.pairs[0]).toEqual(['dog', textWithSound('Hund')]);
  });

  test('stops and says so if the sound fails', async () => {
    const tab = await saveEarly(false);
    tab.send('MEDIA_FAILED', { error: { key: 'soundFailed' } });
    tab.send('MEDIA_BUSY', { task, isBusy: false });
    await tab.waitUntilIdle();
    expect([tab.context().saveError, await profile.decks()]).toEqual([{ key: 'soundFailed' }, []]);
  });
});

test('Save waits for files, a second list commits the first, and each error names its file', async () => {
  const tab = await profile.open();
  const files = { 'one.txt': 'a;1\nb;2', 'none.txt': '', 'two.txt': 'c,3\nd,4' };
  void tab.add(...Object.entries(files).map(([name, text]) => new File([text], name)));
  await tab.save();
  expect(await profile.decks()).toEqual(['one: a 1 b 2 c 3 d 4']);
  expect(tab.context().importQueue.errors).toMatchObject([
    { key: 'emptyFile', values: { file: 'none.txt' } },
  ]);
});

test('a file with a very long line is refused with that reason', async () => {
  const tab = await profile.open();
  await tab.add(new File(['a,b;'.repeat(20_000)], 'Quizlet.txt'));
  expect(tab.context().importQueue.errors).toMatchObject([{ key: 'lineTooLong' }]);
});

describe('the words as CSV', () => {
  test.each([
    [
      ['en', 'de'],
      [
        ['bear', 'Bär'],
        ['a, "b"; c', 'two\nlines'],
        ['1. Mai', '猫'],
      ],
    ],
    [
      ['', ''],
      [
        ['word', 'Wort'],
        ['dog', 'Hund'],
        ['3 × 4', '12'],
        ['-ing', '=1+1'],
      ],
    ],
    [
      ['', ''],
      [
        ['1', 'one'],
        ['2', 'two'],
        ['3', 'three'],
      ],
    ],
    ...['English German', 'Front Back'].map((first) => [
      ['', ''],
      [first.split(' '), ['dog', 'Hund'], ['cat', 'Katze']],
    ]),
  ])('read back as the same pairs (%#)', async (languages, pairs) => {
    const tab = await profile.open();
    await tab.add(
      new File([createCsvFile(createWordTable({ name: 'Pets', languages, pairs }))], 'Pets.csv'),
    );
    await tab.save();
    expect(tab.context().deck).toMatchObject({ name: 'Pets', languages, pairs });
  });

  test('hold no formula', async () => {
    expect(await createCsvFile([['=1\n+1', '@a', 'b']]).text()).toBe(`"'=1\n+1","'@a","b"`);
  });
});

describe('a deck file', () => {
  /** Returns a deck with two sounds of five seconds on each pair. */
  function createSoundDeck(count) {
    const sound = `data:audio/wav;base64,${'A'.repeat(294_000)}`;
    const pairs = Array.from({ length: count }, (_, n) => [
      { name: `a${n}`, sound, isWritten: true },
      { name: `b${n}`, sound, isWritten: true },
    ]);
    return { name: 'Spoken', languages: ['', ''], pairs };
  }

  test('with the longest sounds can be imported again, and 100 such pairs fit the size limit', async () => {
    expect(exportDeck(createSoundDeck(4))).toBe(true);
    const file = new File([vi.mocked(downloadFile).mock.lastCall[2]], 'Spoken.json');
    expect(file.size * 25).toBeGreaterThan(53 * 2 ** 20);
    expect(file.size * 25).toBeLessThan(LIMITS.deckFileBytes);
    expect((await openDeckFile(file)).content.pairs).toHaveLength(4);
  });

  test('that the import would refuse is not written', () => {
    vi.mocked(downloadFile).mockClear();
    const limit = vi.spyOn(LIMITS, 'deckFileBytes', 'get').mockReturnValue(2 ** 20);
    expect(exportDeck(createSoundDeck(2))).toBe(false);
    expect(downloadFile).not.toHaveBeenCalled();
    limit.mockRestore();
  });
});
