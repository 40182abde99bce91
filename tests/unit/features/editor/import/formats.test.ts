import { describe, expect, test } from 'vitest';
import { readList } from '$lib/features/editor/import/read';

/** Pairs as "front|back", so that a case fits on a line. */
const readPairs = (text, options = {}) =>
  readList(text, options).entries.map(({ pair }) => pair.join('|'));
const listProblems = (text) => readList(text).problems.map(({ line, error }) => `${line} ${error}`);

const WORDS = {
  German: 'fork|Gabel, the cup|die Tasse, knife|Messer, to pour|gießen, pot|Topf',
  Spanish: 'la silla|chair, mesa|table, la cama|the bed, sofá|couch, luz|light',
  Russian: 'снег|snow, дождь|rain, сильный ветер|strong wind, туча|cloud, лёд|ice',
  Arabic: 'book|كتاب, pen|قلم, school bag|حقيبة مدرسية, door|باب, desk|مكتب',
  Japanese: 'river|川, coffee|コーヒー, to eat|食べる, sky|そら, sea|海',
  Korean: '물|water, 불|fire, 큰 나무|big tree, 돌|stone, 꽃|flower',
};

const SEPARATORS = [
  '\t',
  ';',
  '; ',
  ',',
  ', ',
  ' = ',
  '=',
  ' - ',
  ' – ',
  '—',
  '- ',
  ' -',
  ' -- ',
  ': ',
  ' : ',
  ':',
  ' :: ',
  '：',
  '＝',
  '，',
  '، ',
  '；',
  ' | ',
  ' -> ',
  '->',
  ' => ',
  ' → ',
  ' <-> ',
  '   ',
  '\u3000',
];

const LIST_STYLES = {
  plain: (lines) => lines.join('\n'),
  'CRLF and blank lines': (lines) => `\r\n${lines.join('\r\n\r\n')}\r\n\r\n`,
  'a title': (lines) => ['Unit 4', ...lines].join('\n'),
  'a title and a heading': (lines, mark) =>
    ['Words', '', `Term${mark}Meaning`, ...lines].join('\n'),
  numbers: (lines) => lines.map((line, index) => `${index + 1}. ${line}`).join('\n'),
  'numbers in brackets': (lines) => lines.map((line, index) => `(${index + 9}) ${line}`).join('\n'),
  'Markdown bullets': (lines) => ['# Week', ...lines.map((line) => `- ${line}`), '---'].join('\n'),
  'stray controls': (lines) => `\ufeff${lines.join('\0\n')}\x07\x1b[0m\n\x1a`,
};

test.each(Object.entries(LIST_STYLES))(
  'every separator splits every language: %s',
  (_, formatList) => {
    for (const words of Object.values(WORDS)) {
      const pairs = words.split(', ');
      for (const mark of SEPARATORS) {
        const text = formatList(
          pairs.map((pair) => pair.replace('|', mark)),
          mark,
        );
        expect([readPairs(text), listProblems(text)], text).toEqual([pairs, []]);
      }
    }
  },
);

function cases(name, table) {
  describe(name, () => {
    test.each(table)('%j', (text, ...pairs) => {
      expect([readPairs(text), listProblems(text)]).toEqual([pairs, []]);
    });
  });
}

cases('a separator inside a side', [
  ['thin - dünn; schmal\nfat - dick; fett', 'thin|dünn; schmal', 'fat|dick; fett'],
  ['thin: dünn; schmal\nfat: dick; fett', 'thin|dünn; schmal', 'fat|dick; fett'],
  ['thin = dünn; schmal\nfat = dick; fett', 'thin|dünn; schmal', 'fat|dick; fett'],
  ['thin: dünn,schmal\nfat: dick,fett', 'thin|dünn,schmal', 'fat|dick,fett'],
  [
    'old: alt, betagt\nnew: neu\nwet: nass, feucht',
    'old|alt, betagt',
    'new|neu',
    'wet|nass, feucht',
  ],
  ['old：旧的，老的\nnew：新的，新鲜的', 'old|旧的，老的', 'new|新的，新鲜的'],
  ['old 旧的；老的\nnew 新的；新鲜的', 'old|旧的；老的', 'new|新的；新鲜的'],
  ['old 旧的,老的\nnew 新的,新鲜的', 'old|旧的,老的', 'new|新的,新鲜的'],
  [
    'eat - ate - eaten; essen\nsee - saw - seen; sehen',
    'eat - ate - eaten|essen',
    'see - saw - seen|sehen',
  ],
  ['7 - 2; 5\n6 - 3; 3', '7 - 2|5', '6 - 3|3'],
  ['8:30: half past eight\n9:00: nine', '8:30|half past eight', '9:00|nine'],
  ['12 : 4 = 3\n9 - 4 = 5', '12 : 4|3', '9 - 4|5'],
  ['der Tag, -e - day\ndie Uhr, -en - clock', 'der Tag, -e|day', 'die Uhr, -en|clock'],
  ['окно (о=а) - window\nвода (о - а) - water', 'окно (о=а)|window', 'вода (о - а)|water'],

  ['→ = right\n>= = at least\nE=mc² = energy', '→|right', '>=|at least', 'E=mc²|energy'],
  [':( - sad :)\n:D - glad', ':(|sad :)', ':D|glad'],
]);

cases('dashes', [
  ['cow-Kuh\npig-Schwein', 'cow|Kuh', 'pig|Schwein'],
  [
    'cow-vaca\npig-cerdo\nI-yo\nthe hen-la gallina',
    'cow|vaca',
    'pig|cerdo',
    'I|yo',
    'the hen|la gallina',
  ],
  ['Kuh-cow\nSchwein-pig\nHuhn-hen', 'Kuh|cow', 'Schwein|pig', 'Huhn|hen'],
  [
    'May-Mai\ncow-Kuh\nT-shirt-Hemd\nice-cream-Eis',
    'May|Mai',
    'cow|Kuh',
    'T-shirt|Hemd',
    'ice-cream|Eis',
  ],
  ['корова-cow\n猫-cat', 'корова|cow', '猫|cat'],
  [
    'one - un\ntwo- deux\nsix-six\nten –dix\nx-ray -radio',
    'one|un',
    'two|deux',
    'six|six',
    'ten|dix',
    'x-ray|radio',
  ],
  ['one - eins\ntwo-Zwei\nten - zehn', 'one|eins', 'two|Zwei', 'ten|zehn'],
]);

cases('a change of script', [
  ['tea 茶\ngreen tea 绿茶', 'tea|茶', 'green tea|绿茶'],
  ['tea /tiː/ 茶\nthin [θɪn] 薄', 'tea /tiː/|茶', 'thin [θɪn]|薄'],
  ['茶tea\n米饭rice', '茶|tea', '米饭|rice'],
  ['добрый день! good day!\nмо́ре (n) sea', 'добрый день!|good day!', 'мо́ре (n)|sea'],
  ['שלום hello\nתודה רבה thank you', 'שלום|hello', 'תודה רבה|thank you'],
  ['山 やま\n食べる たべる', '山|やま', '食べる|たべる'],
  ['water पानी\nhouse घर', 'water|पानी', 'house|घर'],
  ['sun\nсолнце\nmoon\nлуна', 'sun|солнце', 'moon|луна'],
]);

cases('single words', [
  ['T-shirt\ne-mail\nX-ray', 'T-shirt', 'e-mail', 'X-ray'],
  [
    'well-known\nice-cream\nself-made\nmother-in-law',
    'well-known',
    'ice-cream',
    'self-made',
    'mother-in-law',
  ],
  ['twenty-one\ntwenty-two\nthirty-one', 'twenty-one', 'twenty-two', 'thirty-one'],
  ['8:30\n9:15\n12 : 4', '8:30', '9:15', '12 : 4'],
  ['1914–1918\n1939-1945', '1914–1918', '1939-1945'],

  ['Tシャツ\n卡拉OK\n食べる', 'Tシャツ', '卡拉OK', '食べる'],
  ['go (went, gone)\nsee (saw, seen)', 'go (went, gone)', 'see (saw, seen)'],
  ['red\nblue\ngreen\n\ncat\ndog\nhen', 'red', 'blue', 'green', 'cat', 'dog', 'hen'],
  ['1. red\n2. blue', 'red', 'blue'],
  ['-ing\n-ed\n- 5', '-ing', '-ed', '- 5'],
]);

cases('numbers and signs that belong to a card', [
  ['1. Mai - May Day\n3. Oktober - Unity Day', '1. Mai|May Day', '3. Oktober|Unity Day'],
  ['1. Klasse - year one\n2. Klasse - year two', '1. Klasse|year one', '2. Klasse|year two'],
  ['1. - first\n2. - second', '1.|first', '2.|second'],
  ['1.5 = 3/2\n2.5 = 5/2', '1.5|3/2', '2.5|5/2'],
  ['1 - one, single\n2 - two, double', '1|one, single', '2|two, double'],
  ['2 - 1 = 1\n3 - 1 = 2', '2 - 1|1', '3 - 1|2'],
  ['1 cat - eine Katze\n2 dogs - zwei Hunde', '1 cat|eine Katze', '2 dogs|zwei Hunde'],
  ['+ - plus\n- - minus\n* - times', '+|plus', '-|minus', '*|times'],
  ['-less = without\n-ful = with', '-less|without', '-ful|with'],
  ['+\tplus\n-\tminus', '+|plus', '-|minus'],
  ['legs - 4\n# of eyes - 2', 'legs|4', '# of eyes|2'],
]);

cases('numbers and bullets that are removed', [
  ['1) ant = Ameise\n2) bee = Biene\n4) fly = Fliege', 'ant|Ameise', 'bee|Biene', 'fly|Fliege'],
  ['1.ant 蚂蚁\n2、bee 蜜蜂', 'ant|蚂蚁', 'bee|蜜蜂'],
  ['١. نملة - ant\n٢. نحلة - bee', 'نملة|ant', 'نحلة|bee'],
  ['a) ant - Ameise\nb) bee - Biene', 'ant|Ameise', 'bee|Biene'],
  ['1- ant = Ameise\n2- bee = Biene', 'ant|Ameise', 'bee|Biene'],
  ['1. 3 + 4 = 7\n2. 9 - 4 = 5', '3 + 4|7', '9 - 4|5'],
  ['- 3 + 4 = 7\n- 9 - 4 = 5', '3 + 4|7', '9 - 4|5'],
  ['* **ant**: Ameise\n* **bee:** Biene', 'ant|Ameise', 'bee|Biene'],
  ['-the ant - Ameise\n-bee - Biene', 'the ant|Ameise', 'bee|Biene'],
  ['1\tant\tAmeise\n2\tbee\tBiene', 'ant|Ameise', 'bee|Biene'],
  ['-\tant - Ameise\n-\tbee - Biene', 'ant|Ameise', 'bee|Biene'],
  ['- a,"b\n- c"\n- d,e', 'a|b\n- c', 'd|e'],
]);

cases('Markdown tables', [
  ['| | |\n|---|---|\n| ape | Affe |\n| cow | Kuh |', 'ape|Affe', 'cow|Kuh'],
  ['+-----+-----+\n| ape | Affe |\n+-----+-----+', 'ape|Affe'],
  [
    '## Zoo\n\n| Animal | Tier |\n|:--|--:|\n| **ape** | Affe |\n| bear | `Bär` |',
    'ape|Affe',
    'bear|Bär',
  ],
  [
    'Word | Type | Meaning\n--- | --- | ---\nab\\|heben | verb | to lift, take off\nals | | than',
    'ab|heben|to lift, take off',
    'als|than',
  ],
  ['|a|b|\n|-|-|\n|ape|Affe|\n\n## More\n|c|d|\n|-|-|\n|bear|Bär|', 'ape|Affe', 'bear|Bär'],
]);

cases('a pair over several lines', [
  [
    'Sea\n\nwave\ndie Welle, die Woge\n\n\nsand\nSand\r\n\r\nship\r\nSchiff',
    'wave|die Welle, die Woge',
    'sand|Sand',
    'ship|Schiff',
  ],
  ['1. wave\nWelle\n\n2. ship\nSchiff', 'wave|Welle', 'ship|Schiff'],
  [
    'être\tje suis\ntu es\nil est\navoir\tj’ai\ntu as',
    'être|je suis\ntu es\nil est',
    'avoir|j’ai\ntu as',
  ],
  ['ser\tsoy\ntú eres\nsí\tyes\nir\tvoy\ntú vas', 'ser|soy\ntú eres', 'sí|yes', 'ir|voy\ntú vas'],
  ['ser\tsoy\neres;ir\tvoy;ver\tveo;', 'ser|soy\neres', 'ir|voy', 'ver|veo'],
]);

cases('Quizlet’s separators between pairs', [
  ...['\t|', '\t,', '\t##', '\t\\n', ',;', ' - ;', '-;', '=;', ':|', ',|', ' - //'].map((marks) => {
    const [, side, card] = /^( - |.)(.+)$/s.exec(marks)!;
    const pairs = ['ape|Affe', 'bear|Bär', 'cow|Kuh'];
    return [pairs.map((pair) => pair.replace('|', side) + card).join(''), ...pairs];
  }),
  ['Zoo\nape\tAffe;bear\tBär', 'ape|Affe', 'bear|Bär'],
  ['ape\tAffe;\nbear\tBär;\n', 'ape|Affe', 'bear|Bär'],
  ['big, large - groß, riesig', 'big, large|groß, riesig'],
]);

cases('unambiguous lists', [
  ['Front,Back\n2x = 8,x = 4\n3x = 9,x = 3', '2x = 8|x = 4', '3x = 9|x = 3'],
  ['Front,Back\ncat 猫,猫\ndog 狗,狗', 'cat 猫|猫', 'dog 狗|狗'],
  ['-ful;full of\n-ization;making', '-ful|full of', '-ization|making'],
  ['ice\u00a0cream - Eis\nwhy - pourquoi\u00a0?', 'ice cream|Eis', 'why|pourquoi\u00a0?'],
  ['ape: Affe;\ncow: Kuh, Rind;\nbee: Biene', 'ape|Affe', 'cow|Kuh, Rind', 'bee|Biene'],
  ['- five;minus\n+ two;plus\nsix;bare', '- five|minus', '+ two|plus', 'six|bare'],
  [
    'ox\t\tOchse\nbee\t\t\tBiene\t\tp. 4\nguinea pig\tMeerschwein',
    'ox|Ochse',
    'bee|Biene',
    'guinea pig|Meerschwein',
  ],
  ['ox;;Ochse\nbee;rare;Biene\nhen;;Huhn', 'ox|Ochse', 'bee|Biene', 'hen|Huhn'],
  ['# Zoo\n[ox](a.md) - *Ochse*\n_bee_ - 2*3*4', 'ox|Ochse', 'bee|2*3*4'],
  [
    '|Word|Meaning|\n|-|-|\n|ox|Ochse|\n\n|Verb|Past|Meaning|\n|-|-|-|\n|go|went|gehen|',
    'ox|Ochse',
    'go|gehen',
  ],
  [
    '#html:true\n10<sup>-2</sup>\tCO<sub><b>2</b></sub>\n2<sup>x</sup>\t1<sup>st</sup>',
    '10⁻²|CO₂',
    '2^x|1st',
  ],
  ['"\'-ing","\'=1+1"\r\n\'tis,"\'@home"', '-ing|=1+1', "'tis|@home"],
]);

cases('Anki', [
  ['#separator:tab\nape;Affe\ncow;Kuh', 'ape|Affe', 'cow|Kuh'],
  ['<i>ape</i>[sound:a.mp3]\t<div>Affe</div>\nbear&nbsp;\tB&auml;r', 'ape|Affe', 'bear|Bär'],
  [
    '[sound:a.mp3]\tape\t<img src="a.jpg">\tAffe\n[sound:b.mp3]\tbear\t<img src="b.jpg">\tBär',
    'ape|Affe',
    'bear|Bär',
  ],
  [
    '#separator:tab\nan {{c1::ape::animal}}\tein Affe\n{{c1::Rome}} is in {{c2::Italy}}\t',
    'an ape|ein Affe',
    '… is in …|Rome, Italy',
  ],
  ['#html:false\n<b>\tbold[sound:b.mp3]\n<i>\titalic', '<b>|bold', '<i>|italic'],
  ['<b>\tbold\n&amp;\tand', '<b>|bold', '&amp;|and'],
]);

describe('headings', () => {
  test.each([
    ['Inglés;Francés', 'en', 'fr'],
    ['ingles;ALEMAN', 'en', 'de'],
    ['İngilizce;Türkçe', 'en', 'tr'],
    ['Английский язык;Русский', 'en', 'ru'],
    ['olasz;japán', 'it', 'ja'],
    ['英語;日本語', 'en', 'ja'],
    ['الإنجليزية;العربية', 'en', 'ar'],
    ['Kiingereza;Kiswahili', 'en', 'sw'],
    ['English;Tamil', 'en', 'ta'],
    ['English (UK);German word', 'en', 'de'],
    ['EN;DE', 'en', 'de'],
    ['Mot;Traduction', '', ''],
    ['单词;释义', '', ''],
  ])('%s', (heading, ...languages) => {
    const text = `${heading}\na;b\n${heading}\nc;d`;
    expect([readPairs(text), readList(text).languages]).toEqual([['a|b', 'c|d'], languages]);
  });

  test.each(['Spanish;español', 'question;Frage', 'it;es', 'Polish;Pole'])(
    '%s is a pair',
    (row) => {
      expect(readPairs(`${row}\na;b`)).toHaveLength(2);
    },
  );

  cases('pick the columns', [
    ['id,Deutsch,Plural,Beispiel,Englisch\n7,Ei,Eier,ein Ei,egg', 'Ei|egg'],
    [
      'School 5b\nMay\n\nlevel;word;type;translation\nA1;egg;noun;Ei\nA1;go;verb;gehen\nA2;up;adv;auf',
      'egg|Ei',
      'go|gehen',
      'up|auf',
    ],
    ['Class 5b;May\nEnglish;German\negg;Ei', 'egg|Ei'],
    ['No.;Tier;Laut\n1;Kuh;muh\n2;Hund;wau', 'Kuh|muh', 'Hund|wau'],
    ['3,egg,noun,Ei\n3,jam,noun,Mus\n3,tea,noun,Tee', 'egg|Ei', 'jam|Mus', 'tea|Tee'],
  ]);
});

describe('the first line', () => {
  test.each([
    'ape Affe\nbear - Bär\ncow - Kuh',
    'ape Affe\ngo - gehen\nsee - sehen\ncow - Kuh',

    'ape = Affe\nbear - Bär\ncow - Kuh',
    'ape - Affe\nbear\tBär\ncow\tKuh',
    'ape: Affe\nbear;Bär\ncow;Kuh',

    'ape -\nbear - Bär\ncow - Kuh',
    'ape;\nbear;Bär\ncow;Kuh',
    'mono-ape\noso - bear\nvaca - cow',
  ])('is a mistyped pair in %j', (text) => {
    expect([readList(text).title, listProblems(text)]).toEqual([undefined, ['1 oneSide']]);
    expect(readList(text, { hasTitle: true }).problems).toEqual([]);
  });

  test.each([
    ['Farm animals', 'bear - Bär'],
    ['Meine Tiere', 'Bär - bear'],
    ['Farm Animals', 'Bear - Bär'],
    ['animals', 'bear - Bär'],
    ['Haus- und Nutztiere', 'Bär - bear'],
    ['Vokabel-Test', 'Bär - bear'],
    ['Unit 3 - Animals', 'bear - Bär'],
    ['Lektion 2: Tiere', 'Bär: bear'],
    ['Week 1, animals', 'Bär\tbear'],
    ['English - German', 'Bear\tBär'],
  ])('is a title: %s', (title, pair) => {
    const { title: read, entries, problems } = readList(`${title}\n${pair}\n${pair}`);
    expect([read, entries.length, problems]).toEqual([title, 2, []]);
  });
});

describe('what cannot be read is reported', () => {
  test.each([
    ['ape - Affe\nT-shirt\nice-cream\ncow - Kuh\nbee - Biene', ['2 oneSide', '3 oneSide']],
    ['ape\tAffe\nbear\ncow\tKuh\nbee\nhen\tHuhn', ['2 oneSide', '4 oneSide']],
    ['ape\nAffe\n\nbear\nBär\nMeister Petz\n\ncow\nKuh', ['4 manySides']],
    [`ape - Affe\n${'word '.repeat(9000)}- Wort\ncow - Kuh`, ['2 longSide']],
  ])('odd lines, case %#', (text, errors) => {
    expect(listProblems(text)).toEqual(errors);
  });

  test.each([
    ['ape / Affe\nbear / Bär', { mark: '/' }],
    ['ape~Affe\nbear~Bär\ncow', { mark: '~' }],
    ['ape ... Affe\nbear ... Bär', { mark: '...' }],
    ['ape Affe\nbear Bär', {}],
    ['ape (Affe)\nbear (Bär)', {}],
    ['ape\nice cream\nT-shirt\nyes, please\ncow', undefined],
    ['1.5\n2.5\n👩‍🚒\n❤️', undefined],
  ])('lines that pair with themselves: %j', (text, missedSeparator) => {
    expect(readList(text).missedSeparator).toEqual(missedSeparator);
    expect(readList(text, { separator: 'none' }).missedSeparator).toBeUndefined();
  });

  test.each([
    ['a\tb\t\tc\td\ne\tf\t\tg\th', 2],
    ['English;German;English;German\na;b;c;d\ne;f;g;h', 2],
    ['go;went;gone\nsee;saw;seen', 1],
    ['1;go;gehen\n2;see;sehen\n3;be;sein', 0],
    ['English;German;note\ngo;gehen;x', 0],
  ])('columns left out of %j', (text, count) => {
    expect(readList(text).unusedColumns).toBe(count);
  });

  test('a semicolon between cards and inside one', () => {
    const text = 'wet\tnass;old\talt; betagt;new\tneu;';
    expect(readPairs(text)).toEqual(['wet|nass', 'old|alt; betagt', 'new|neu']);
    expect(readList(text).unclearCard).toBe('old\talt; betagt');
  });

  test.each([
    ['ape - Affe\ncow - Kuh', false],
    ['Pets\nEnglish,German\nape,Affe\ncow,Kuh', true],
    ['ape\ncow', false],
    ['cow-vaca\npig-cerdo\nhen-gallina', true],
    ['English;German\nape;Affe\ncow;Kuh', false],
  ])('whether a guess is in doubt: %j', (text, isInDoubt) => {
    expect(readList(text).isInDoubt).toBe(isInDoubt);
  });
});

test.each([
  ['and/or / und/oder\nape/Affe', '/', ['and/or|und/oder', 'ape|Affe']],
  ['this means das\nape means Affe', 'means', ['this|das', 'ape|Affe']],
  ['ape Affe\ncow Kuh', ' ', ['ape|Affe', 'cow|Kuh']],
  ['a.*b\nc.*d', '.*', ['a|b', 'c|d']],
  ['a\tb, c\nd\te', '\\t', ['a|b, c', 'd|e']],
  ['ape>Affe;cow>Kuh', '>', ['ape|Affe', 'cow|Kuh']],
])('any text is a separator: %j at %j', (text, mark, pairs) => {
  expect(readPairs(text, { mark })).toEqual(pairs);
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
  expect(readPairs(pairs.join('\n').replaceAll('|', ' '))).toEqual(pairs);
});

test('a space inside a side does not move a tight change of script', () => {
  expect(readPairs('绿茶green tea\nice cream冰淇淋')).toEqual([
    '绿茶|green tea',
    'ice cream|冰淇淋',
  ]);
});
