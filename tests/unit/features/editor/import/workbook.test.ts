import { DOMParser } from '@xmldom/xmldom';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { readWorkbook, type WorkbookSheet } from '$lib/features/editor/import/workbook/read';
import { relationships, sheetData, xlsx, zip } from '../../../../support/workbook';

beforeEach(() => void vi.stubGlobal('DOMParser', DOMParser));

const read = async (bytes, language = 'en') =>
  (await readWorkbook(new Blob([bytes]), language)) as WorkbookSheet[];
const readText = async (bytes, language = 'en') => (await read(bytes, language))[0].text;

describe('an .xlsx file', () => {
  const run = (text, position = 'baseline') =>
    `<r><rPr><b/><vertAlign val="${position}"/></rPr><t>${text}</t></r>`;

  test.each([
    ['10³', run(10) + run(3, 'superscript')],
    ['H₂O', run('H') + run(2, 'subscript') + run('O')],
    ['5 m² each', run('5 m') + run('2 ', 'superscript') + run('each')],
    ['2^(x + 1)', run(2) + run('x + 1', 'superscript')],
    ['e^(xy)', run('e') + run('xy', 'superscript')],
    ['2ᵃ', run(2) + run('a', 'superscript')],
    ['2ème', run(2) + run('ème', 'superscript')],
    ['1st', run(1) + run('st', 'superscript')],
    ['aufstehen', `<t>auf</t>${run('stehen')}`],
    ['山', '<t>山</t><rPh sb="0" eb="1"><t>ヤマ</t></rPh>'],
    ['"a\nb"', '<t>a_x000D_\nb</t>'],
  ])('gives the formatted text %j', async (text, xml) => {
    const sheet = sheetData([['<c t="s"><v>0</v></c>', `<c t="inlineStr"><is>${xml}</is></c>`]]);
    const bytes = xlsx({ sheet }, { strings: `<si>${xml}</si>` });
    expect(await readText(bytes)).toBe(`${text}\t${text}`);
  });

  /** `format` is a pattern, or the id of a built-in one. */
  function formatNumber(value, format, language, settings = '') {
    const isBuiltIn = typeof format === 'number';
    const styles = `<numFmts><numFmt numFmtId="164" formatCode='${format}'/></numFmts>
      <cellXfs><xf/><xf numFmtId="${isBuiltIn ? format : 164}"/></cellXfs>`;
    const sheet = sheetData([[`<c s="1"><v>${value}</v></c>`]]);
    return readText(xlsx({ sheet }, { styles, settings }), language);
  }

  test.each([
    ['12.5 cm', 12.5, 'General" cm"', 'en'],
    ['12,5 km/h', 12.5, '0.0\\ "km/h"', 'de'],
    ['1/8', 0.125, 13, 'en'],
    ['1 1/2', 1.5, '# ???/???', 'en'],
    ['50%', 0.5, 9, 'en'],
    ['36:00', 1.5, '[h]:mm', 'en'],
    ['13:30:00', 0.5625, '[$-F400]h:mm:ss\\ AM/PM', 'de'],
    ['1:30:00 PM', 0.5625, '[$-x-systime]h:mm:ss\\ AM/PM', 'en'],
    ['Mittwoch, 15. März 2023', 45000, '[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy', 'de'],
    ['15. März', 45000, '[$-407]d\\.\\ mmmm', 'en'],
    ['15.03.2023', 45000, 14, 'de'],
    ['1,234.50 €', 1234.5, '#,##0.00 [$€-407]', 'en'],
    ['1.234,50', 1234.5, 4, 'pt'],
    ['0.5', 0.5, 0, 'ar'],
    ['007', 7, '000', 'en'],
    ['1000000000000', 1e12, 0, 'en'],
    ['1.5', 1.5, '0.0 cm', 'en'],
  ])('shows %j for %d in the format %j', async (text, value, format, language) => {
    expect(await formatNumber(value, format, language)).toBe(text);
  });

  test.each([
    ['36:00', 1.5, '[h]:mm'],
    ['1:30', 0.0625, 'h:mm'],
    ['2027-03-16', 45000, 'yyyy-mm-dd'],
  ])('that counts days from 1904 shows %j', async (text, value, format) => {
    expect(await formatNumber(value, format, 'en', '<workbookPr date1904="1"/>')).toBe(text);
  });

  test('in the strict format gives its dates and times', async () => {
    const styles = '<cellXfs><xf numFmtId="22"/></cellXfs>';
    const sheet = sheetData([['<c t="d"><v>2023-03-15T13:30:00.000Z</v></c>']]);
    expect(await readText(xlsx({ sheet }, { styles }))).toBe('3/15/2023 13:30');
  });

  test('repeats a merged answer in each of its rows, and a merged title nowhere', async () => {
    const rows = sheetData([
      ['Nouns'],
      [],
      ['Hund', 'der'],
      ['Tisch', 'covered'],
      ['Haus'],
      ['Kuh', 'die'],
    ]);
    const merges = '<mergeCells><mergeCell ref="A1:B2"/><mergeCell ref="B3:C4"/></mergeCells>';
    expect(await readText(xlsx({ sheet: rows + merges }))).toBe(
      'Nouns\t\nHund\tder\nTisch\tder\nHaus\t\nKuh\tdie',
    );
  });

  test('leaves out hidden sheets, rows and columns, and errors', async () => {
    const columns = '<cols><col min="2" max="2" hidden="1"/></cols>';
    const rows = sheetData([['old'], ['a', 'b', 'c'], ['d', 'e', '<c t="e"><v>#N/A</v></c>']]);
    const New = columns + rows.replace('<row>', '<row hidden="1">');
    expect(await read(xlsx({ Hidden: rows, New }))).toEqual([
      { name: 'New', text: 'a\t\tc\nd\t\t', hasPictures: false },
    ]);
  });

  const drawing = {
    'xl/worksheets/_rels/sheet.xml.rels': relationships(['drawing', '../drawings/d.xml']),
    'xl/drawings/_rels/d.xml.rels': relationships(['image', '../media/a.png']),
  };

  test.each([
    ['in a cell', '<c t="e" vm="1"><v>#VALUE!</v></c>', {}],
    ['from a formula', '<c t="str"><f>_xlfn.DISPIMG("A",1)</f><v>=DISPIMG("A",1)</v></c>', {}],
    ['over the cells', '', drawing],
  ])('reports a picture %s', async (_, cell, files) => {
    expect(await read(xlsx({ sheet: sheetData([['red', cell]]) }, { files }))).toEqual([
      { name: 'sheet', text: 'red', hasPictures: true },
    ]);
  });
});

describe('an .ods file', () => {
  const cell = (text, attributes = '') =>
    `<table:table-cell ${attributes}><text:p>${text}</text:p></table:table-cell>`;
  const row = (cells, attributes = '') =>
    `<table:table-row ${attributes}>${cells}</table:table-row>`;
  const prefixes = ['office', 'style', 'table', 'text', 'draw'];
  const ods = (table) =>
    zip({
      'content.xml': `<office:document-content ${prefixes.map((name) => `xmlns:${name}="urn:${name}"`).join(' ')}>
        <style:style style:name="off"><style:table-properties table:display="false"/></style:style>
        <style:style style:name="up"><style:text-properties style:text-position="33% 58%"/></style:style>
        <style:style style:name="down"><style:text-properties style:text-position="sub 58%"/></style:style>
        <office:spreadsheet>
          <table:table table:name="Old" table:style-name="off">${row(cell('old'))}</table:table>
          <table:table table:name="New">${table}</table:table>
        </office:spreadsheet></office:document-content>`,
    });

  test('gives what its visible sheet shows', async () => {
    const table = `<table:table-column/><table:table-column table:number-columns-repeated="2"/>
      <table:table-column table:visibility="collapse" table:number-columns-repeated="16381"/>
      <table:table-header-rows>${row(cell('1/2', 'office:value="0.5"') + cell('50%') + cell('a') + cell('hidden'))}</table:table-header-rows>
      ${row(cell('hidden'), 'table:visibility="filter"')}
      ${row(cell('12:00') + cell('b', 'table:number-columns-repeated="2"'))}
      ${row('<table:table-cell table:number-columns-repeated="1024"/>', 'table:number-rows-repeated="1048574"')}`;
    expect(await read(ods(table))).toEqual([
      { name: 'New', text: '1/2\t50%\ta\n12:00\tb\tb', hasPictures: false },
    ]);
  });

  test('keeps raised digits, merged answers and padded fractions readable', async () => {
    const span = (style, text) => `<text:span text:style-name="${style}">${text}</text:span>`;
    const table =
      row(
        cell(`10${span('up', 3)}`) +
          cell('1/<text:s/>8', 'office:value-type="float" table:number-rows-spanned="2"'),
      ) +
      row(
        `${cell(`H${span('down', 2)}O`)}<table:covered-table-cell><draw:image/></table:covered-table-cell>`,
      );
    expect(await read(ods(table))).toEqual([
      { name: 'New', text: '10³\t1/8\nH₂O\t1/8', hasPictures: true },
    ]);
  });

  test('with millions of repeated cells is refused', async () => {
    const cells = cell('a', 'table:number-columns-repeated="1000"');
    expect(await read(ods(row(cells, 'table:number-rows-repeated="1000000"')))).toBe(
      'fileTooLarge',
    );
  });
});
