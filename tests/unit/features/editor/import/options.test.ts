import { expect, test } from 'vitest';
import { setHeading, toggleRow } from '$lib/features/editor/import/structure';
import { readList } from '$lib/features/editor/import/read';

const readPairs = (text, options = {}) =>
  readList(text, options).entries.map(({ pair }) => pair.join('|'));
const toggle = (text, row, options = {}) => toggleRow(options, readList(text, options).rows[row]);

test.each([
  ['ape - Affe\ncow - Kuh', 'ape|Affe', 'cow|Kuh'],
  ['ape - Affe\nco', 'ape|Affe'],
  ['ape,Affe\n"oh, no",oje', 'ape|Affe', 'oh, no|oje'],
  ['big - groß, riesig\nwet - nass, feucht', 'big|groß, riesig', 'wet|nass, feucht'],
  ['9 - 4 = 5\n8 - 1 = 7', '9 - 4|5', '8 - 1|7'],
  ['9 - 4;10 - 5\n8 - 1;9 - 2', '9 - 4|10 - 5', '8 - 1|9 - 2'],
  ['x + 1 = 3\tx = 2\n2x = 8\tx = 4', 'x + 1 = 3|x = 2', '2x = 8|x = 4'],
  ['1,5: eineinhalb\n2,5: zweieinhalb', '1,5|eineinhalb', '2,5|zweieinhalb'],
  ['7,three + 4\n6,two times 3', '7|three + 4', '6|two times 3'],
  ['1. may - dürfen\n2. can - können', 'may|dürfen', 'can|können'],
  ['- ape - Affe\n- cow - Kuh', 'ape|Affe', 'cow|Kuh'],
])('a clean list is not in doubt: %j', (text, ...pairs) => {
  expect([readPairs(text), readList(text).isInDoubt]).toEqual([pairs, false]);
});

test.each([
  ['ox\t[ɒks]\tOchse\nbee\t[biː]\tBiene', { columns: [0, 2] }, 'ox|Ochse', 'bee|Biene'],
  ['a;b;;e;f\nc;d;;;', { layout: 'sideBySide' }, 'a|b', 'c|d', 'e|f'],
  ['1;a;b;;3;e;f\n2;c;d;;4;g;h', { layout: 'sideBySide' }, 'a|b', 'c|d', 'e|f', 'g|h'],
  ['oak, elm, ash', { layout: 'words' }, 'oak', 'elm', 'ash'],
  ['oak, elm, ash,\nfir, yew,\nbox', { layout: 'words' }, 'oak', 'elm', 'ash', 'fir', 'yew', 'box'],
  ['<b>ox</b>\tOchse\nbee\tB&amp;B', { markup: 'html' }, 'ox|Ochse', 'bee|B&B'],
  ['*ox* - Ochse\nbee - Biene', { markup: 'markdown' }, 'ox|Ochse', 'bee|Biene'],
  ['ox ~ Ochse\nbee ~ Biene', { mark: '~' }, 'ox|Ochse', 'bee|Biene'],
  ['水 shuǐ, water\n火 huǒ, fire', { separator: 'comma' }, '水 shuǐ|water', '火 huǒ|fire'],
  ['ox,Ochse,note: rare\nbee,Biene,see: honey', { separator: 'comma' }, 'ox|Ochse', 'bee|Biene'],
  [
    'go - went\tgehen - ging\ndo - did\ttun - tat',
    { separator: 'tab' },
    'go - went|gehen - ging',
    'do - did|tun - tat',
  ],
  [
    'make-up\ncheck-in\nold-fashioned',
    { separator: 'none' },
    'make-up',
    'check-in',
    'old-fashioned',
  ],
  ['你好，朋友。\n谢谢，再见！', { separator: 'none' }, '你好，朋友。', '谢谢，再见！'],
  ['0,5\n0,25\n1,5', { separator: 'none' }, '0,5', '0,25', '1,5'],
  ['0,5 ein halb\n1,5 anderthalb', { separator: 'none' }, '0,5 ein halb', '1,5 anderthalb'],
  [
    'one thousand 1,000\ntwo thousand 2,000',
    { separator: 'none' },
    'one thousand 1,000',
    'two thousand 2,000',
  ],
  [
    '1. Januar - New Year\n2. Feb. - Candlemas',
    { isNumbered: false },
    '1. Januar|New Year',
    '2. Feb.|Candlemas',
  ],
  [
    '1. ledna - New Year\n8. května - V-Day',
    { isNumbered: false },
    '1. ledna|New Year',
    '8. května|V-Day',
  ],
  [
    'an|ziehen ~ put on\nab|heben ~ take off',
    { mark: '~' },
    'an|ziehen|put on',
    'ab|heben|take off',
  ],
  ['- ness;state\n- ful;full', { hasBullets: false }, '- ness|state', '- ful|full'],
  ['- 5;minus five\n- 3;minus three', { hasBullets: false }, '- 5|minus five', '- 3|minus three'],
])('one option corrects %j', (text, choice, ...pairs) => {
  expect(readList(text).isInDoubt).toBe(true);
  expect(readPairs(text)).not.toEqual(pairs);
  expect(readPairs(text, choice)).toEqual(pairs);
});

test.each([
  ['0,0\n2,4', '0|0', '2|4'],
  ['1. January - Januar\n2. February - Februar', 'January|Januar', 'February|Februar'],
  ['ox - Ochse; cat - Katze\nbee - Biene', 'ox|Ochse', 'cat|Katze', 'bee|Biene'],
  [
    'Pets\nox = Ochse\tcat = Katze\nbee = Biene; hen = Huhn',
    'ox|Ochse',
    'cat|Katze',
    'bee|Biene',
    'hen|Huhn',
  ],
  ['ox: Ochse\tcat: Katze', 'ox: Ochse|cat: Katze'],
])('%j is read one way, but is in doubt', (text, ...pairs) => {
  expect([readPairs(text), readList(text).isInDoubt]).toEqual([pairs, true]);
});

test.each([
  ['Formula 1 - motor racing', 'title', 'Formula 1|motor racing'],
  ['Dog Hund', 'title', 'Dog Hund'],
  ['Ape,Affe', 'title', 'Ape,Affe'],
  ['3 + 4 7', 'title', '3 + 4 7'],
  ['ape Affe', 'oneSide', 'ape Affe'],
  ['go - gehen - ging', 'manySides', 'go|gehen'],
])('the first row %j is shown as left out, and one tap includes it', (first, reason, pair) => {
  const text = `${first}\ntop - oben\nleft - links`;
  const { rows, isInDoubt } = readList(text);
  expect([rows[0].leftOut, isInDoubt]).toEqual([reason, true]);
  const options = toggle(text, 0);
  expect(readPairs(text, options)).toEqual([pair, 'top|oben', 'left|links']);
  expect(readList(text, toggle(text, 0, options)).rows[0].leftOut).toBe(reason);
});

test.each([
  ['Noun,Article\nHund,der\nKatze,die', true, 'Hund|der', 'Katze|die'],
  ['Unit 1\nNoun,Article\nHund,der\nKatze,die', true, 'Hund|der', 'Katze|die'],
  ['Animals\ndog\ncat', true, 'dog', 'cat'],
  ['front - back\ntop - bottom', false, 'front|back', 'top|bottom'],
])('the heading switch corrects %j', (text, hasHeading, ...pairs) => {
  const { heading, firstRow } = readList(text);
  expect(Boolean(heading)).toBe(!hasHeading);
  expect(readPairs(text, setHeading({}, firstRow, hasHeading))).toEqual(pairs);
});

test('the heading switch overrides the checkbox of the first row', () => {
  const text = 'front;back\ntop;bottom';
  const options = setHeading(toggle(text, 0), readList(text).firstRow, true);
  expect(readPairs(text, options)).toEqual(['top|bottom']);
});

test.each([
  'ox\n/ɒks/\nOchse\nbee\n/biː/\nBiene',
  'ox\n\n/ɒks/\n\nOchse\n\nbee\n\n/biː/\n\nBiene\n',
  'Farm\nox\n/ɒks/\nOchse\nbee\n/biː/\nBiene',
  'Farm\nox\n/ɒks/\nOchse\n\nbee\n/biː/\nBiene',
  '1. ox\nan ox, two oxen\nOchse\n\n2. bee\na bee, two bees\nBiene',
])('three lines to a card become three columns: %j', (text) => {
  expect(readPairs(text, { linesPerCard: 3, columns: [0, 2] })).toEqual(['ox|Ochse', 'bee|Biene']);
});

test('one line to a card overrides the guess of two', () => {
  const text = 'ox\nbee\n\nhen\ncow';
  expect(readList(text).linesPerCard).toBe(2);
  expect(readPairs(text, { linesPerCard: 1 })).toEqual(['ox', 'bee', 'hen', 'cow']);
});

test('a first pair before a blank line is in doubt, and stays unticked while lines are typed above it', () => {
  const text = 'Garden: our words\n\nrake: Rechen\nseed: Samen';
  expect(readList(text).isInDoubt).toBe(true);
  expect(readPairs(`hoe: Hacke\n${text}`, toggle(text, 0))).toEqual([
    'hoe|Hacke',
    'rake|Rechen',
    'seed|Samen',
  ]);
});

test.each([
  [undefined, 1, 500],
  [1, 501, 1000],
  [2, 1001, 1200],
  [9, 1001, 1200],
])('a long list gives the part %j', (chosen, from, to) => {
  const text = Array.from({ length: 1200 }, (_, n) => `a${n + 1};b`).join('\n');
  const { entries, part, isInDoubt } = readList(text, { part: chosen });
  expect([part, isInDoubt]).toEqual([{ index: (from - 1) / 500, total: 1200 }, true]);
  expect([entries[0].pair[0], entries.length]).toEqual([`a${from}`, to - from + 1]);
});
