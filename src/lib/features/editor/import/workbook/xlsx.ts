// Reads an .xlsx workbook. The libraries for this drop raised digits or parts of formatted text.
import type { Unzipped } from 'fflate';
import { getFormatFromId, parseValue } from 'numfmt';
import { toSupOrSubText } from '../markup';
import { createCellFormatter, type CellFormatter } from './numberFormat';
import { findAll, findChildren, getAttribute, parseXml, SHEET_COLUMNS } from './sheet';
import type { Sheet, SheetRow } from './sheet';

/** The parts of a workbook that all its sheets refer to. */
interface SharedParts {
  strings: string[];
  /** The number format of each cell style. */
  patterns: string[];
  formatCell: CellFormatter;
}

/** A reference from one file of the workbook to another. */
interface Relationship {
  id?: string;
  type?: string;
  path: string;
}

/** Matches the formulas that show a picture in Excel, Google Sheets and WPS Office. */
const PICTURE_FORMULA = /\b(IMAGE|DISPIMG)\(/i;

const isTrue = (value: string | undefined): boolean => value === '1' || value === 'true';
const getNumber = (element: Element, name: string): number => Number(element.getAttribute(name));

function readRelationships(files: Unzipped, path: string): Relationship[] {
  const file = files[path.replace(/[^/]*$/, '_rels/$&.rels')];
  return findAll(file && parseXml(file), 'Relationship')
    .filter((element) => getAttribute(element, 'TargetMode') !== 'External')
    .map((element) => ({
      id: getAttribute(element, 'Id'),
      type: getAttribute(element, 'Type')?.split('/').at(-1),
      // The target is a path such as "../drawings/drawing1.xml", which `URL` resolves.
      path: new URL(getAttribute(element, 'Target') ?? '', `file:///${path}`).pathname.slice(1),
    }));
}

/** A text has a plain part, formatted runs, or both. Its phonetic guide (`rPh`) is skipped. */
function readText(text: Element | undefined): string {
  const parts = Array.from(text?.children ?? [], (part) => {
    if (part.localName === 't') return part.textContent;
    if (part.localName !== 'r') return '';
    const run = findChildren(part, 't')[0]?.textContent ?? '';
    const position = getAttribute(findAll(part, 'vertAlign')[0], 'val');
    if (position === 'superscript') return toSupOrSubText(run, 'sup');
    return position === 'subscript' ? toSupOrSubText(run, 'sub') : run;
  });
  return parts.join('');
}

/** Excel writes a character that XML does not allow as `_x000D_`. */
const decodeEscapes = (text: string): string =>
  text
    .replace(/_x([\dA-F]{4})_/gi, (_, code) => String.fromCharCode(parseInt(code, 16)))
    .replace(/\r\n?/g, '\n');

function readPatterns(styles: Element | undefined, language: string): string[] {
  const formats = findAll(findChildren(styles, 'numFmts')[0], 'numFmt');
  const custom = new Map(
    formats.map((each) => [getNumber(each, 'numFmtId'), getAttribute(each, 'formatCode')]),
  );
  return findAll(findChildren(styles, 'cellXfs')[0], 'xf')
    .map((style) => getNumber(style, 'numFmtId'))
    .map((id) => custom.get(id) ?? getFormatFromId(id, language));
}

/** Returns the count of days that a cell would store for "2023-03-15T13:30:00", or for a part of it. */
const parseIsoDate = (text: string): number =>
  text.split(/[TZ]/).reduce((days, part) => days + Number(parseValue(part)?.value ?? 0), 0);

/** Returns '' for an error such as #N/A. A cell with a picture in it also stores an error. */
function readCellText(cell: Element, { strings, patterns, formatCell }: SharedParts): string {
  const type = cell.getAttribute('t');
  const value = findChildren(cell, 'v')[0]?.textContent || readText(findChildren(cell, 'is')[0]);
  if (!value || type === 'e') return '';
  if (PICTURE_FORMULA.test(findChildren(cell, 'f')[0]?.textContent ?? '')) return '';
  const pattern = patterns[getNumber(cell, 's')] || 'General';
  if (!type || type === 'n') return formatCell(Number(value), pattern);
  if (type === 'b') return formatCell(isTrue(value), pattern);
  if (type === 'd') return formatCell(parseIsoDate(value), pattern);
  return formatCell(decodeEscapes(type === 's' ? strings[Number(value)] : value), pattern);
}

/** "A7" is in column 1, and "AB7" in column 28. */
const parseColumn = (address: string): number =>
  [...address.replace(/\d/g, '')].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
const parseRow = (address: string): number => Number(address.replace(/\D/g, ''));

function readRows(sheet: Element, shared: SharedParts): SheetRow[] {
  const hiddenColumns = Array<boolean>(SHEET_COLUMNS + 1).fill(false);
  for (const range of findAll(findChildren(sheet, 'cols')[0], 'col')) {
    const isHidden = isTrue(getAttribute(range, 'hidden'));
    hiddenColumns.fill(isHidden, getNumber(range, 'min'), getNumber(range, 'max') + 1);
  }
  const rowSpans = new Map(
    findAll(sheet, 'mergeCell').map((merge) => {
      const [first, last = first] = (getAttribute(merge, 'ref') ?? '').split(':');
      return [first, parseRow(last) - parseRow(first) + 1];
    }),
  );
  // A row or cell without an address follows the one before it.
  let number = 0;
  return findChildren(findChildren(sheet, 'sheetData')[0], 'row').map((row) => {
    number = getNumber(row, 'r') || number + 1;
    let column = 0;
    const cells = findChildren(row, 'c').flatMap((cell) => {
      const address = cell.getAttribute('r') ?? '';
      column = parseColumn(address) || column + 1;
      const text = hiddenColumns[column] ? '' : readCellText(cell, shared);
      return text ? { column, text, rowSpan: rowSpans.get(address) ?? 1 } : [];
    });
    return { number, isHidden: isTrue(getAttribute(row, 'hidden')), cells };
  });
}

/** A picture can be a cell's value (`vm`), the result of a formula, or a drawing over the cells. */
function hasPictures(files: Unzipped, path: string, sheet: Element): boolean {
  const drawings = readRelationships(files, path).filter(({ type }) => type === 'drawing');
  const linked = drawings.flatMap((drawing) => readRelationships(files, drawing.path));
  return (
    linked.some(({ type }) => type === 'image') ||
    findAll(sheet, 'c').some((cell) => cell.hasAttribute('vm')) ||
    findAll(sheet, 'f').some(({ textContent }) => PICTURE_FORMULA.test(textContent))
  );
}

/** Returns the visible sheets. Numbers and dates are written as in `language`. */
export function readXlsx(files: Unzipped, language: string): Sheet[] {
  const main = readRelationships(files, '').find(({ type }) => type === 'officeDocument')!;
  const workbook = parseXml(files[main.path]);
  const parts = readRelationships(files, main.path);
  const [strings, styles] = ['sharedStrings', 'styles']
    .map((name) => files[parts.find(({ type }) => type === name)?.path ?? ''])
    .map((file) => file && parseXml(file));
  const is1904 = isTrue(getAttribute(findChildren(workbook, 'workbookPr')[0], 'date1904'));
  const shared: SharedParts = {
    strings: findChildren(strings, 'si').map(readText),
    patterns: readPatterns(styles, language),
    formatCell: createCellFormatter(language, is1904),
  };
  return findChildren(findChildren(workbook, 'sheets')[0], 'sheet')
    .filter((entry) => (getAttribute(entry, 'state') ?? 'visible') === 'visible')
    .map((entry) => {
      const { path } = parts.find(({ id }) => id === getAttribute(entry, 'id'))!;
      const sheet = parseXml(files[path]);
      return {
        name: getAttribute(entry, 'name') ?? '',
        rows: readRows(sheet, shared),
        hasPictures: hasPictures(files, path, sheet),
      };
    });
}
