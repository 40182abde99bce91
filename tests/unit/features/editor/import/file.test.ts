import '../../../../support/fileReader';
import { strToU8, zipSync } from 'fflate';
import { writeXlsx } from 'hucre';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { changeEncoding, openListFile, type OpenedList } from '$lib/features/editor/import/file';
import { listOptionsSchema } from '$lib/features/editor/import/options';
import { readList } from '$lib/features/editor/import/read';
import type { WorkbookSheet } from '$lib/features/editor/import/workbook';
import { detectFileKind } from '$lib/features/my-decks/fileKind';
import { workbook } from '../../../../support/workbook';

type Opened = OpenedList & { source: { blob: Blob; sheets: WorkbookSheet[] } };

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
    await workbook({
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

test('an .xlsx file gives what its visible sheet shows', async () => {
  const formats = ['# ?/?', '0%', '#,##0.00 [$€-407]'];
  const cells = new Map(formats.map((numFmt, column) => [`0,${column}`, { style: { numFmt } }]));
  const shown = {
    name: 'New',
    rows: [[0.5, 0.5, 0.5], ['hidden']],
    cells,
    rowDefs: new Map([[1, { hidden: true }]]),
  };
  const bytes = await writeXlsx({
    sheets: [{ name: 'Old', rows: [['a', 'b']], hidden: true }, shown],
  });
  expect((await open(createFile(bytes), 'de')).source.sheets).toEqual([
    { name: 'New', text: '1/2\t50%\t0,50 €' },
  ]);
});

test('an .ods file gives what its visible sheet shows', async () => {
  const cell = (shown) =>
    `<table:table-cell office:value-type="float" office:value="0.5"><text:p>${shown}</text:p></table:table-cell>`;
  const row = (...shown) => `<table:table-row>${shown.map(cell).join('')}</table:table-row>`;
  const content = `<office:document-content><office:automatic-styles>
    <style:style style:name="ta2" style:family="table"><style:table-properties table:display="false"/></style:style>
    </office:automatic-styles><office:body><office:spreadsheet>
    <table:table table:name="Old" table:style-name="ta2">${row('a', 'b')}</table:table>
    <table:table table:name="New"><table:table-column/><table:table-column table:visibility="collapse" table:number-columns-repeated="2"/><table:table-column table:number-columns-repeated="16381"/>
    <table:table-header-rows>${row('1/2', 'a', 'b', '50%')}</table:table-header-rows>${row('12:00', 'c', 'd', '0,5')}
    <table:table-row table:number-rows-repeated="1048574"><table:table-cell table:style-name="ce1" table:number-columns-repeated="1024"/></table:table-row>
    </table:table></office:spreadsheet></office:body></office:document-content>`;
  const mimetype = strToU8('application/vnd.oasis.opendocument.spreadsheet');
  const file = createFile(zipSync({ mimetype, 'content.xml': strToU8(content) }));
  expect((await open(file, 'en')).source.sheets).toEqual([
    { name: 'New', text: '1/2\t50%\n12:00\t0,5' },
  ]);
});

test('the cells of one column stay whole', async () => {
  const phrases = [['Yes, sir'], ['Wait - now'], ['No, madam']];
  const { text, options } = await open(createFile(await workbook({ phrases })), 'en');
  expect(readList(text, options).entries.map(({ pair }) => pair)).toEqual(phrases);
});

test.each([
  ['workbook', 'PK\x03\x04 cut off'],

  ['emptyFile', ' \r\n\0'],
  ['emptyFile', await workbook({ Empty: [] })],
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
