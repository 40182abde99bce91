import '../../../../support/fileReader';
import * as v from 'valibot';
import { DOMParser } from '@xmldom/xmldom';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { changeEncoding, openListFile, type OpenedList } from '$lib/features/editor/import/file';
import { listOptionsSchema } from '$lib/features/editor/import/options';
import { readList } from '$lib/features/editor/import/read';
import type { WorkbookSheet } from '$lib/features/editor/import/workbook/read';
import { detectFileKind } from '$lib/features/my-decks/fileKind';
import { sheetData, workbook, xlsx } from '../../../../support/workbook';

type Opened = OpenedList & { source: { blob: Blob; sheets: WorkbookSheet[] } };

beforeEach(() => void vi.stubGlobal('DOMParser', DOMParser));

const createFile = (bytes, name = 'list.csv') => new File([bytes], name);
const open = async (file, language) => (await openListFile(file, language)) as Opened;
const latin = (text) => Buffer.from(text, 'latin1');
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from('Bär;5 €\r\n\ufffd;?')],
  ['UTF-8 with a mark and a stray zero', Buffer.from('\ufeffBär;5 €\0\r\n\ufffd;?')],
  ['UTF-16 LE', utf16('\ufeffBär;5 €\r\n\ufffd;?')],
  ['UTF-16 BE', utf16('\ufeffBär;5 €\r\n\ufffd;?').swap16()],
])('%s needs no choice', async (_, bytes) => {
  expect(await detectFileKind(createFile(bytes))).toBe('list');
  const opened = await openListFile(createFile(bytes), 'ru');
  expect(opened).toEqual({ text: 'Bär;5 €\n\ufffd;?', options: {}, source: expect.anything() });
});

test.each([
  ['de', 'B\xe4r;5 \x80', 'windows-1252', 'Bär;5 €'],
  ['ru', 'ice;\xeb\xb8\xe4', 'windows-1251', 'ice;лёд'],
  ['tr', 'winter;k\xfd\xfe', 'windows-1254', 'winter;kış'],
  ['pl', 'moon;ksi\xea\xbfyc', 'windows-1250', 'moon;księżyc'],
  ['ar', 'door;\xc8\xc7\xc8', 'windows-1256', 'door;باب'],
  ['ja', 'sky;\x82\xbb\x82\xe7', 'shift_jis', 'sky;そら'],
  ['zh', 'cat;\xc3\xa8\xdf\xe4', 'gbk', 'cat;猫咪'],
  ['zh-TW', 'one;\xa4\x40', 'big5', 'one;一'],
])(
  'the default legacy encoding follows the language %s',
  async (language, bytes, encoding, text) => {
    const opened = await openListFile(createFile(latin(bytes)), language);
    expect(opened).toMatchObject({ text, options: { encoding } });
  },
);

test.each([
  ['macintosh', latin('bear;B\x8ar\rcow;Kuh'), 'bear;Bär\ncow;Kuh'],
  ['utf-16le', utf16('лед;снег\nдом;сад'), 'лед;снег\nдом;сад'],
  ['utf-16be', utf16('bear;Bär').swap16(), 'bear;Bär'],
])('%s is right after one choice', async (encoding, bytes, text) => {
  expect(await detectFileKind(createFile(bytes))).toBe('list');
  const opened = await open(createFile(bytes), 'en');
  expect(opened.options).toEqual({ encoding: 'windows-1252' });
  expect(await changeEncoding(opened, opened.source.blob, encoding)).toEqual({
    text,
    options: { encoding },
  });
});

test('another encoding keeps what was typed meanwhile', async () => {
  const { text, options, source } = await open(createFile(latin('ice;\xeb\xb8\xe4\nx;y')), 'en');
  const typed = { text: `new;café\n${text.replace('x;y', 'x;z')}`, options };
  expect((await changeEncoding(typed, source.blob, 'windows-1251')).text).toBe(
    'new;café\nice;лёд\nx;z',
  );
});

test('a workbook opens at its first sheet of pairs', async () => {
  const file = createFile(
    workbook({
      Cover: [['Class 5b']],
      Empty: [],
      Words: [['English', 'German'], ['a "b"', 'c\nd'], [], ['sum', 0.1 + 0.2]],
    }),
    'words.xlsx',
  );
  expect(await detectFileKind(file)).toBe('list');
  const { text, options, source } = await open(file, 'de');
  expect([source.sheets.map(({ name }) => name), options]).toEqual([
    ['Cover', 'Words'],
    { sheet: 1, separator: 'tab' },
  ]);
  expect(readList(text).entries.map(({ pair }) => pair)).toEqual([
    ['a "b"', 'c\nd'],
    ['sum', '0,3'],
  ]);
});

test('the cells of one column stay whole', async () => {
  const phrases = [['Yes, sir'], ['Wait - now'], ['No, madam']];
  const { text, options } = await open(createFile(workbook({ phrases })), 'en');
  expect(readList(text, options).entries.map(({ pair }) => pair)).toEqual(phrases);
});

test.each([
  ['workbook', 'PK\x03\x04 cut off'],

  ['emptyFile', ' \r\n\0'],
  ['emptyFile', workbook({ Empty: [] })],
  ['fileTooLarge', 'x'.repeat(2 * 1024 * 1024 + 1)],
])('a file is refused as %s, case %#', async (error, bytes) => {
  expect(await openListFile(createFile(bytes), 'en')).toEqual({ error });
});

test.each([
  ['old.xls', latin('\xd0\xcf\x11\xe0'), 'workbook'],
  ['locked.xlsx', latin('\xd0\xcf\x11\xe0'), 'workbook'],
  ['letter.docx', 'PK\x03\x04', 'document'],
  ['verbs.apkg', 'PK\x03\x04', 'ankiPackage'],
  ['memory.h5p', 'PK\x03\x04', 'h5p'],
  ['words.ods', 'PK\x03\x04', 'list'],
  ['song.wav', latin('RIFF$\b\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0D\xac\0\0data\x01'), 'notAList'],
  ['deck.txt', utf16('\ufeff{ "format": 1 }'), 'deck'],
])('%s is known by its content', async (name, bytes, kind) => {
  expect(await detectFileKind(createFile(bytes, name))).toBe(kind);
});

test('the options of released drafts still apply', () => {
  for (const separator of ['tab', 'semicolon', 'equals', 'dash', 'comma', 'pipe', 'none']) {
    const stored = { separator, hasHeading: false, hasTitle: true, columns: [2, 0] };
    expect(v.parse(listOptionsSchema, stored)).toEqual(stored);
  }
});

test.each([
  ['en-GB', '03/04/2023'],
  ['de-DE', '4/3/2023'],
])('on an English page in a browser set to %s, 3 April is %s', async (locale, date) => {
  const spy = vi.spyOn(Intl.DateTimeFormat.prototype, 'resolvedOptions');
  spy.mockReturnValue({ locale } as Intl.ResolvedDateTimeFormatOptions);
  onTestFinished(() => spy.mockRestore());
  const sheet = sheetData([['<c s="1"><v>45019</v></c>']]);
  const bytes = xlsx({ sheet }, { styles: '<cellXfs><xf/><xf numFmtId="14"/></cellXfs>' });
  expect((await open(createFile(bytes, 'dates.xlsx'), 'en')).text).toBe(date);
});
