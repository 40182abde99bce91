import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { createWordTable } from '$lib/decks/deckFile';
import { createCsvFile } from '$lib/ui/csv';
import { readList } from '$lib/features/editor/import/read';

const readPairs = (text, options = {}) => readList(text, options).entries.map(({ pair }) => pair);
const listProblems = (text) => readList(text).problems.map(({ line, error }) => [line, error]);

const PAIRS = [
  ['bear', 'Bär'],
  ['no, thanks', 'nein, danke'],
  ['e-mail', 'die E-Mail'],
];

test.each([
  ['pasted cells', 'bear\tBär\nno, thanks\tnein, danke\ne-mail\tdie E-Mail\n'],
  ['CSV with a heading', 'English,German\nbear,Bär\n"no, thanks","nein, danke"\ne-mail,die E-Mail'],
  [
    'German CSV',
    'Begriff;Definition\r\nbear;Bär\r\nno, thanks;nein, danke\r\ne-mail;die E-Mail\r\n;\r\n',
  ],
  ['equals signs and old Mac line ends', 'bear=Bär\rno, thanks = nein, danke\re-mail =die E-Mail'],
  ['three kinds of dash', 'bear - Bär\n\n  no, thanks – nein, danke  \ne-mail — die E-Mail'],
  [
    'a title and a heading',
    'Unit 3;\n\nfront;back\nbear;Bär\nno, thanks;nein, danke\ne-mail;die E-Mail',
  ],
  ['spaces around quotes', 'bear, Bär\n "no, thanks" , "nein, danke" \ne-mail, die E-Mail'],
  ['empty columns', ';bear;;Bär;\n;no, thanks;;nein, danke;\n;e-mail;;die E-Mail;'],
  ['tabs that line up', 'bear\t\tBär\nno, thanks\tnein, danke\ne-mail\t\tdie E-Mail'],
  ['numbered rows', '1\tbear\tBär\n2\tno, thanks\tnein, danke\n3\te-mail\tdie E-Mail'],
  [
    'numbers with a gap',
    'No.;English;German\n1;bear;Bär\n3;no, thanks;nein, danke\n4;e-mail;die E-Mail',
  ],
  [
    'a word processor’s numbers',
    '1.\tbear - Bär\n2.\tno, thanks - nein, danke\n3.\te-mail - die E-Mail',
  ],
  [
    'a word processor’s bullets',
    '•\tbear = Bär\n•\tno, thanks = nein, danke\n•\te-mail = die E-Mail',
  ],
  ['Excel’s sep line', 'sep=;\nbear;Bär\nno, thanks;nein, danke\ne-mail;die E-Mail'],
  ['Quizlet on one line', 'bear\tBär;no, thanks\tnein, danke;e-mail\tdie E-Mail;'],
  [
    'Anki with extra columns',
    '#separator:Tab\n#html:true\n#guid column:1\n#tags column:4\nx1\t<i>bear</i>\tB&auml;r[sound:b.mp3]\tzoo\n' +
      'x2\tno,&nbsp;thanks\tnein,<br>danke\t\nx3\te-mail\t"<span class=""a"">die E-Mail</span>"\t',
  ],
])('%s', (_, text) => {
  expect([readPairs(text), listProblems(text)]).toEqual([PAIRS, []]);
});

describe('guesses', () => {
  test('prefers a tab, a semicolon, "=", a dash and a comma, in that order', () => {
    const marks = ['\t', ';', '=', ' - ', ','];
    const guessed = marks.map((_, first) => {
      const line = `a${marks.slice(first).reverse().join('b')}c`;
      return readList(`${line}\n${line}`).separator;
    });
    expect(guessed).toEqual(['tab', 'semicolon', 'equals', 'dash', 'comma']);
  });

  test('keeps sums, signs, zeros, markup and any script as typed', () => {
    expect(readPairs('5 - 3 = 2\n1,5 + 1 = 2,5')).toEqual([
      ['5 - 3', '2'],
      ['1,5 + 1', '2,5'],
    ]);
    expect(readPairs('007\t-1.50\n=A1\t<b>&amp;\nقطة\t猫\n"Hi" she said\t5" nail')).toEqual([
      ['007', '-1.50'],
      ['=A1', '<b>&amp;'],
      ['قطة', '猫'],
      ['"Hi" she said', '5" nail'],
    ]);
  });

  test('a lone first line is a title above pairs, and a card among single words', () => {
    expect(readList('Pets\ndog - Hund\ncat - Katze').title).toBe('Pets');
    expect(readPairs('Pets\ndog\nyes, please\ncat')).toEqual([
      ['Pets'],
      ['dog'],
      ['yes, please'],
      ['cat'],
    ]);
    expect(readPairs('Pets\nyes, please\ncat')).toEqual([['Pets'], ['yes, please'], ['cat']]);
  });

  test('an empty column leaves no separator on the cards', () => {
    expect(readPairs('sun;\nmoon;\nstar;')).toEqual([['sun'], ['moon'], ['star']]);
    expect(readPairs(',sun\n,moon')).toEqual([['sun'], ['moon']]);
  });

  test.each([
    [
      'semicolon',
      'der Hund, die Hunde;dog\ndie Maus, die Mäuse;mouse\ndas Pferd, die Pferde;',
      [3],
    ],
    ['semicolon', 'go, went, gone;gehen;irr.\nsee, saw, seen;sehen;', []],
    ['equals', '1,5 + 1 = 2,5\n0,5 + 3 = 3,5\n2,2 + 2 4,2', [3]],
    ['dash', 'a, b - 1\nc, d - 2\ne, f-3', [3]],
    ['dash', '"a - 1\nb - 2"\nc - 3', [1]],
    ['tab', 'a\t1\nb\t\nc\t\nd\t\ne\t5', [2, 3, 4]],
    ['tab', '1.\tfirst\n2.\tsecond', []],
    ['comma', 'a=b,1\nc=d,2\ne,3', []],
  ])('a few odd lines leave the separator a %s: %j', (separator, text, lines) => {
    expect([readList(text).separator, listProblems(text).map(([line]) => line)]).toEqual([
      separator,
      lines,
    ]);
  });

  test('a heading names the languages', () => {
    expect(readList('Deutsch;français\nHund;chien').languages).toEqual(['de', 'fr']);
    expect(readPairs('German;Hund\ncat;Katze')).toHaveLength(2);
  });

  test('each can be corrected', () => {
    expect(readPairs('front;back\na;b', { hasHeading: false })).toHaveLength(2);
    expect(readPairs('x;y\na;b', { hasHeading: true })).toEqual([['a', 'b']]);
    expect(readPairs('Pets\na;b', { hasTitle: false })).toEqual([['Pets'], ['a', 'b']]);
    expect(readPairs('a, b\nc, d', { separator: 'none' })).toEqual([['a, b'], ['c, d']]);
    expect(readPairs('a;b;c\nd;e;f', { columns: [2, 0] })).toEqual([
      ['c', 'a'],
      ['f', 'd'],
    ]);
  });
});

test('a line that cannot be read is reported, and the others are still imported', () => {
  const text = `a,1\n\nlonely\nb,2,3\n"open,4\nc,5\n${'x'.repeat(121)},6\n"two\nlines",7\nd,\ne,8`;
  expect(listProblems(text)).toEqual([
    [3, 'oneSide'],
    [4, 'manySides'],
    [5, 'openQuote'],
    [7, 'longSide'],
    [10, 'oneSide'],
  ]);
  expect(readPairs(text)).toEqual([
    ['a', '1'],
    ['c', '5'],
    ['two\nlines', '7'],
    ['e', '8'],
  ]);
});

test('a list over a size limit is refused', () => {
  const list = (count) => Array.from({ length: count }, (_, n) => `a${n};b${n}`).join('\n');
  expect(readPairs(`front;back\n${list(500)}`)).toHaveLength(500);
  expect([10_000, 10_002, 100_000].map((count) => readList(list(count)).error)).toEqual([
    undefined,
    'overLimit',
    'overLimit',
  ]);
  expect(readList('word '.repeat(20_000)).error).toBe('lineTooLong');
  expect(readList('x'.repeat(2 * 1024 * 1024 + 1)).error).toBe('listTooLarge');
  expect(readPairs(`${'😀'.repeat(120)};b`)).toHaveLength(1);
});

describe('properties', () => {
  test('every word of any text is in a pair, or in the rows of a list that is in doubt', () => {
    const unit = fc.constantFrom(...'aü猫 \t;,="\n\n', ' - ', '\r\n');
    const countLetters = (texts) => texts.join().match(/\p{L}/gu)?.length ?? 0;
    const property = fc.property(fc.string({ unit, maxLength: 60, size: 'max' }), (text) => {
      const { entries, problems, rows, isInDoubt } = readList(text);
      const sides = entries.flatMap(({ pair }) => pair);
      expect(sides.map((side) => side.trim()).filter(Boolean)).toEqual(sides);
      const seen = isInDoubt
        ? rows.flatMap(({ cells }) => cells)
        : [...sides, ...problems.map(({ text }) => text)];
      expect(countLetters(seen)).toBe(countLetters([text]));
    });
    fc.assert(property, { seed: 5, numRuns: 400 });
  });

  test('any bytes are read without an exception', () => {
    const property = fc.property(fc.uint8Array({ maxLength: 200 }), (bytes) => {
      expect(
        readList(String.fromCharCode(...bytes)).entries.every(({ pair }) => pair.length <= 2),
      ).toBe(true);
    });
    fc.assert(property, { seed: 5, numRuns: 200 });
  });

  test.each([
    ['en-GB', ','],
    ['de-DE', ';'],
    ['fr-FR', ';'],
    ['es-MX', ','],
  ])(
    'a deck downloaded as CSV in %s uses "%s" and is read back unchanged',
    async (locale, mark) => {
      const unit = fc.constantFrom(...'aß猫 ,;="\n\t|(', ' - ', ': ', '1,5');
      const side = fc.string({ unit, maxLength: 6 }).map((text) => `x${text}y`);
      const pairs = fc.array(fc.tuple(side, side), { minLength: 2, maxLength: 5 });
      const property = fc.asyncProperty(pairs, async (pairs) => {
        const table = createWordTable({ name: 'Deck', languages: ['', ''], pairs });
        const text = await createCsvFile(table, locale).text();
        expect(text).toContain(`"Front"${mark}"Back"`);
        expect(readPairs(text)).toEqual(pairs);
      });
      await fc.assert(property, { seed: 5, numRuns: 200 });
    },
  );

  test('what a spreadsheet writes is read back as it was', () => {
    const cell = fc
      .string({ unit: fc.constantFrom(...'aß猫 ,;="-\n'), maxLength: 8 })
      .map((text) => `x${text}y`);
    const rows = fc.array(fc.tuple(cell, cell), { minLength: 2, maxLength: 8 });
    const separators = fc.constantFrom(['tab', '\t'], ['semicolon', ';'], ['comma', ',']);
    const property = fc.property(rows, separators, (rows, [separator, delimiter]) => {
      expect(readPairs(Papa.unparse(rows, { delimiter }), { separator })).toEqual(rows);
    });
    fc.assert(property, { seed: 5, numRuns: 200 });
  });
});
