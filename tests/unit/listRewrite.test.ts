import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readList } from '../../src/lib/lists/read';
import { isAnotherList, withEntry, withoutEntries } from '../../src/lib/lists/rewrite';

const pairsOf = ({ text, options }) =>
  readList(text, options).entries.map(({ pair: [front, back = front] }) => [front, back]);

test.each([
  ['Zoo\n\n1. ape – Affe\n2. cow – Kuh', ['cow', 'Rind'], 'Zoo\n\n1. ape – Affe\n2. cow – Rind'],
  ['ape;Affe;x\ncow;Kuh;y', ['ox', 'Ochse'], 'ape;Affe;x\nox;Ochse;y'],
  ['ape,Affe\ncow,"Kuh\nRind"', ['ox', 'Kuh\nRind'], 'ape,Affe\nox,"Kuh\nRind"'],
  ['ape - Affe\ncow - Kuh', ['cow', 'a - b\nc'], 'ape - Affe\ncow - "a - b\nc"'],
  ['ape\nAffe\n\ncow\nKuh', ['ox', 'Ochse'], 'ape\nAffe\n\nox\nOchse'],
  ['ape;Affe\ntaxi;taxi', ['taxi', 'Taxi'], 'ape;Affe\ntaxi;Taxi'],
  ['ape - Affe\ncow - Kuh\nbee - Biene', ['cow'], 'ape - Affe\ncow\nbee - Biene'],
  ['ape\ncow\nbee', ['cow', 'Kuh'], 'ape\ncow\tKuh\nbee'],
])('the second pair of %j is rewritten where it stands', (text, pair, wanted) => {
  expect(withEntry({ text, options: {} }, 1, pair as [string])?.text).toBe(wanted);
});

test('a picture has no place in the text', () => {
  const picture = { picture: 'data:image/png;base64,AA==', name: 'cow' };
  expect(withEntry({ text: 'a;b', options: {} }, 0, ['cow', picture])).toBeUndefined();
});

test.each([
  ['a,1\n"b\nb",2\nc,3', [1], 'a,1\nc,3'],
  ['ape\nAffe\n\ncow\nKuh\n\nbee\nBiene', [0, 1], 'bee\nBiene'],
  ['Zoo\nape - Affe\nlonely\ncow - Kuh', [0, 1], 'Zoo\nlonely'],
])('removing from %j takes those lines alone', (text, indexes, wanted) => {
  const after = withoutEntries({ text, options: {} }, indexes);
  expect(after.text).toBe(wanted);
  expect(pairsOf(after)).toHaveLength(readList(text).entries.length - indexes.length);
});

test('no change of one pair alters another, or hides an unread line', () => {
  const lists = [
    'Zoo\nEnglish;German\nape;Affe\nlonely\ncow;Kuh\nbee;Biene',
    '1. ape-Affe\n2. cow-Kuh\n3. bee-Biene',
    '| a | b |\n|--|--|\n| ape | Affe |\n| cow | Kuh |\n| bee | Biene |',
    'ape\tAffe; Tier;cow\tKuh;bee\tBiene;',
    'ser\tsoy\neres;ir\tvoy;ver\tveo;',
    'ser\tsoy\neres\nir\tvoy\nvas\nver\tveo\nves',
    '#html:true\n#guid column:1\nx\t<b>ape</b>\tAffe\ny\tcow\tK&uuml;he\nz\tbee\tBiene',
    'ape 猿\ncow 牛\nbee 蜂',
    'ape\nAffe\n\ncow\nKuh\n\nbee\nBiene',
    '1,x,ape,Affe\n2,x,cow,Kuh\n3,x,bee,Biene',
    'ape\ncow\nbee',
  ];
  const unit = fc.constantFrom(...'aß猫 ,;:="-#|\n\t', '1. ', ' - ', '<b>', '**');
  const side = fc.string({ unit, minLength: 1, maxLength: 5 }).map((text) => text.trim() || 'x');
  const sides = fc.array(side, { maxLength: 2 });
  const property = fc.property(fc.constantFrom(...lists), fc.nat(2), sides, (text, index, pair) => {
    const list = { text, options: {} };
    const after = pair.length
      ? withEntry(list, index, pair as [string])!
      : withoutEntries(list, [index]);
    const put = pair.length ? [[pair[0], pair[1] ?? pair[0]]] : [];
    expect(pairsOf(after)).toEqual(pairsOf(list).toSpliced(index, 1, ...put));
    expect(readList(after.text, after.options).problems).toHaveLength(
      readList(text).problems.length,
    );
  });
  fc.assert(property, { seed: 5, numRuns: 120 });
});

test.each([
  ['English - German\nape - Affe\ncow - Kuh', 'English - German\nred - rot\nblue - blau', true],
  ['ape - Affe\ncow - Kuh', 'a', true],
  ['ape - Affe\ncow - Kuh', '', true],
  ['ape - Affe', 'ape - Affen', false],
  ['ape - Affe\ncow - Kuh', 'ape - Affe\ncow - Rind', false],
  ['ape - Affe\ncow - Kuh\nbee - Biene', 'cow - Kuh', false],
  ['ape - Affe', 'ape - Affe\ncow - Kuh\nbee - Biene', false],
])('whether %j is replaced by %j', (before, after, isAnother) => {
  expect(isAnotherList(before, after)).toBe(isAnother);
});
