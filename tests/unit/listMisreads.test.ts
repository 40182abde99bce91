import { describe, expect, test } from 'vitest';
import { readList } from '../../src/lib/lists/read';

const pairsOf = (text, options = {}) =>
  readList(text, options).entries.map(({ pair }) => pair.join('|'));
const isInDoubt = (text, options = {}) => readList(text, options).isInDoubt;

describe('a first line of several words', () => {
  const PAIRS = 'cat - Katze\nbird - Vogel\ncow - Kuh';

  test.each([
    `Ice cream Eis\n${PAIRS}`,
    `Dog Hund\n${PAIRS}`,
    `To go gehen\n${PAIRS}`,
    `2 dogs zwei Hunde\n${PAIRS}`,
    'Hund Dog\nKatze - cat\nKuh - cow',
  ])('may be a pair in %j', (text) => {
    expect([isInDoubt(text), isInDoubt(text, { hasTitle: true })]).toEqual([true, false]);
  });

  test.each([
    `Unit 3\n${PAIRS}`,
    `Week 1\n${PAIRS}`,
    `Animal words\n${PAIRS}`,
    `My pets\n\n${PAIRS}`,
    `My pets\nEnglish - German\n${PAIRS}`,
    `my Pets\nEnglish - German\n${PAIRS}`,
    'Easy sums\n3 + 4 = 7\n2 + 2 = 4',
  ])('is surely the title of %j', (text) => {
    expect([readList(text).title, isInDoubt(text)]).toEqual([text.split('\n')[0], false]);
  });
});

describe('several pairs on each line', () => {
  const PAIRS = ['dog|Hund', 'cat|Katze', 'bird|Vogel', 'fish|Fisch'];
  const TEXT = 'dog - Hund; cat - Katze\nbird - Vogel; fish - Fisch';

  test.each([
    TEXT,
    'dog = Hund\tcat = Katze\nbird = Vogel\tfish = Fisch',
    'Pets\ndog → Hund; cat → Katze; bird → Vogel;\nfish → Fisch',
  ])('are parted in %j', (text) => {
    expect([pairsOf(text), isInDoubt(text)]).toEqual([PAIRS, true]);
  });

  test('follow the chosen separator', () => {
    expect(pairsOf(TEXT, { separator: 'dash' })).toEqual(PAIRS);
    expect(isInDoubt(TEXT, { separator: 'dash' })).toBe(false);
    expect(pairsOf('go - went\tgehen - ging\ndo - did\ttun - tat', { separator: 'tab' })).toEqual([
      'go - went|gehen - ging',
      'do - did|tun - tat',
    ]);
  });

  test.each([`${TEXT}\ncow; Kuh`, 'dog: Hund\tcat: Katze\nbird: Vogel\tfish: Fisch'])(
    'raise a doubt where they are not parted: %j',
    (text) => expect(isInDoubt(text)).toBe(true),
  );

  test.each([
    ['9 - 4;10 - 5\n8 - 1;9 - 2', '9 - 4|10 - 5', '8 - 1|9 - 2'],
    ['x + 1 = 3\tx = 2\n2x = 8\tx = 4', 'x + 1 = 3|x = 2', '2x = 8|x = 4'],
  ])('are no sums: %j', (text, ...pairs) => {
    expect([pairsOf(text), isInDoubt(text)]).toEqual([pairs, false]);
  });
});

test.each([
  'Tシャツ|T-shirt',
  'T-shirt|Tシャツ',
  '卡拉OK|karaoke',
  '我的T恤|my T-shirt',
  'iPhone手机|mobile phone',
  'PC방|internet cafe',
])('a word in two scripts stays whole: %s', (pair) => {
  const pairs = [pair, 'くつ|shoes', 'ぼうし|hat', 'かさ|umbrella'];
  expect(pairsOf(pairs.join('\n').replaceAll('|', ' '))).toEqual(pairs);
});

test('a space inside a side does not move a tight change of script', () => {
  expect(pairsOf('绿茶green tea\nice cream冰淇淋')).toEqual(['绿茶|green tea', 'ice cream|冰淇淋']);
});

describe('a comma between digits', () => {
  test.each([
    '0,5 ein halb\n0,25 ein Viertel\n0,75 drei Viertel',
    '1,000 one thousand\n2,500 two thousand, five hundred\n1,000,000 one million',
    'one thousand 1,000\ntwo thousand 2,000',
    '0,5\n0,25\n1,5',
  ])('is inside a number in %j', (text) => {
    expect(pairsOf(text)).toEqual(text.split('\n'));
  });

  test.each([
    ['1,5: eineinhalb\n2,5: zweieinhalb', '1,5|eineinhalb', '2,5|zweieinhalb'],
    ['0,0\n2,4\n3,9', '0|0', '2|4', '3|9'],
    ['7,3 + 4\n6,2 times 3', '7|3 + 4', '6|2 times 3'],
    ['1,1st\n2,2nd', '1|1st', '2|2nd'],
  ])('leaves the pairs of %j', (text, ...pairs) => {
    expect(pairsOf(text)).toEqual(pairs);
  });

  test.each(['0,5 ein halb\n0,25 ein Viertel', 'eineinhalb 1,5\nzweieinhalb 2,5'])(
    'raises a doubt in %j',
    (text) => expect(isInDoubt(text)).toBe(true),
  );
});

describe('numbers before months', () => {
  test.each([
    '1. Januar - New Year\n2. Februar - Groundhog day\n3. Oktober - Unity day',
    '1. ledna - New Year\n8. května - Victory day',
    '1. Jan. - New Year\n2. Feb. - Groundhog day\n3. Okt. - Unity day',
    '1. Mai - May Day',
  ])('are days in %j', (text) => {
    expect(pairsOf(text)).toEqual(text.replaceAll(' - ', '|').split('\n'));
  });

  test('count months that follow each other, with a doubt', () => {
    const text = '1. January - Januar\n2. February - Februar\n3. March - März';
    expect(pairsOf(text)).toEqual(['January|Januar', 'February|Februar', 'March|März']);
    expect([isInDoubt(text), isInDoubt(text, { isNumbered: true })]).toEqual([true, false]);
  });

  test('count a list in which one word is a month by chance', () => {
    const text = '1. may - dürfen\n2. can - können\n3. must - müssen';
    expect([pairsOf(text)[0], isInDoubt(text)]).toEqual(['may|dürfen', false]);
  });
});
