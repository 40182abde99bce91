import { expect, test } from 'vitest';
import { readList } from '$lib/features/editor/import/read';
import { planReplacement } from '$lib/features/editor/replace';
import { icon, photo, sound, textWithSound } from '../../../support/editor';

const replace = (pairs, text) => planReplacement(pairs, readList(text));

test.each([
  {
    name: 'a side that two rows share moves no photo',
    old: [
      ['bat', 'die Fledermaus'],
      [photo('bat'), 'der Schläger'],
    ],
    list: 'bat;Fledermaus\nbat;Schläger',
    pairs: [
      ['bat', 'Fledermaus'],
      ['bat', 'Schläger'],
    ],
  },
  {
    name: 'a shared answer moves no photo, even if the other row with it is unchanged',
    old: [
      [photo('Hund'), 'der'],
      ['Tisch', 'der'],
    ],
    list: 'Baum;der\nTisch;der',
    pairs: [
      ['Baum', 'der'],
      ['Tisch', 'der'],
    ],
  },
  {
    name: 'a word in another case gets no sound',
    old: [['poison', textWithSound('Gift')]],
    list: 'gift;Geschenk',
    pairs: [['gift', 'Geschenk']],
  },
  {
    name: 'a corrected side keeps its picture',
    old: [[icon('elefant'), textWithSound('Elefant')]],
    list: 'elephant;Elefant',
    pairs: [[icon('elephant'), textWithSound('Elefant')]],
  },
  {
    name: 'swapped sides keep their media, and a row in the same order matches first',
    old: [
      [photo('a'), 'b'],
      [icon('b'), 'a'],
      [photo('c'), textWithSound('d')],
    ],
    list: 'b;a\na;b\nd;c',
    pairs: [
      [icon('b'), 'a'],
      [photo('a'), 'b'],
      [textWithSound('d'), photo('c')],
    ],
  },
  {
    name: 'a row whose sides are in two new rows matches neither',
    old: [[photo('dog'), textWithSound('Hund')]],
    list: 'dog;Rüde\nhound;Hund',
    pairs: [
      ['dog', 'Rüde'],
      ['hound', 'Hund'],
    ],
  },
  {
    name: 'a single word in another case stays a word with its picture',
    old: [['apple', icon('apple')], [photo('oma')], ['elefant', icon('elefant')]],
    list: 'Apple\nOma\nelephant',
    pairs: [['Apple', icon('Apple')], [photo('Oma')], ['elephant']],
  },
  {
    name: 'two single words that differ in case match only themselves',
    old: [[textWithSound('Sie')], [photo('sie')]],
    list: 'SIE\nsie',
    pairs: [['SIE'], [photo('sie')]],
  },
  {
    name: 'a single word that gets a translation keeps its media on its own side',
    old: [[textWithSound('apple'), icon('apple')], [photo('dog')]],
    list: 'apple;Apfel\nHund;dog',
    pairs: [
      [{ ...icon('apple'), sound }, 'Apfel'],
      ['Hund', photo('dog')],
    ],
  },
  {
    name: 'a sound stays on its side when both sides had the same word',
    old: [[textWithSound('Hand'), 'Hand']],
    list: 'hand;Hand',
    pairs: [[textWithSound('hand'), 'Hand']],
  },
])('$name', ({ old, list, pairs }) => expect(replace(old, list).pairs).toEqual(pairs));

test('the plan lists the changed and the removed rows, and counts the lost media', () => {
  const old = [
    ['cat', 'Katze'],
    [icon('dog'), 'Hunt'],
    [photo('owl'), textWithSound('Eule')],
  ];
  expect(replace(old, 'cat;Katze\ndog;Hund\nhen;Henne')).toMatchObject({
    changes: [{ before: old[1], after: [icon('dog'), 'Hund'] }],
    removed: [old[2]],
    lostCount: 2,
  });
});
