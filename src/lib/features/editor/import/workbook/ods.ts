// Reads an .ods workbook. It stores each cell's text as shown, so no number has to be formatted.
import type { Unzipped } from 'fflate';
import { LIMITS } from '$lib/decks/schema';
import { toSupOrSubText } from '../markup';
import { findAll, findChildren, getAttribute, parseXml, removePadding } from './sheet';
import {
  SHEET_COLUMNS,
  WorkbookTooLargeError,
  type Sheet,
  type SheetCell,
  type SheetRow,
} from './sheet';

type Styles = Map<string | undefined, Element>;

/** A list that has more cells than this is over the size limit, even with one letter in each. */
const MAX_CELLS = LIMITS.listBytes / 2;

const getCount = (element: Element, name: string): number =>
  Math.max(1, Number(getAttribute(element, name)) || 1);
const isHidden = (rowOrColumn: Element): boolean =>
  ['collapse', 'filter'].includes(getAttribute(rowOrColumn, 'visibility') ?? '');

function getStyleProperty(element: Element, styles: Styles, name: string): string | undefined {
  const groups = Array.from(styles.get(getAttribute(element, 'style-name'))?.children ?? []);
  return groups.map((group) => getAttribute(group, name)).find(Boolean);
}

function readText(node: Node, styles: Styles): string {
  if (node.nodeType !== node.ELEMENT_NODE) return node.textContent ?? '';
  const element = node as Element;
  if (['s', 'tab'].includes(element.localName)) return ' ';
  if (element.localName === 'line-break') return '\n';
  if (element.localName === 'ruby-text') return '';
  const text = Array.from(element.childNodes, (child) => readText(child, styles)).join('');
  // The position starts with "super", "sub" or a percentage above the baseline.
  const position = getStyleProperty(element, styles, 'text-position') ?? '';
  if (/^(super|[1-9])/.test(position)) return toSupOrSubText(text, 'sup');
  return /^(sub|-)/.test(position) ? toSupOrSubText(text, 'sub') : text;
}

function readCellText(cell: Element, styles: Styles): string {
  const isError = cell.getAttribute('calcext:value-type') === 'error';
  // A cell that a merged cell covers may still contain its old text.
  if (isError || cell.localName === 'covered-table-cell') return '';
  const paragraphs = findChildren(cell, 'p').map((paragraph) => readText(paragraph, styles));
  const text = paragraphs.join('\n');
  return getAttribute(cell, 'value-type') === 'float' ? removePadding(text) : text.trim();
}

/** `hiddenColumns` has one flag for each column of the sheet. */
function readCells(row: Element, hiddenColumns: boolean[], styles: Styles): SheetCell[] {
  const cells: SheetCell[] = [];
  let end = 0;
  for (const cell of Array.from(row.children)) {
    const start = end;
    end = Math.min(start + getCount(cell, 'number-columns-repeated'), SHEET_COLUMNS);
    const text = readCellText(cell, styles);
    if (!text) continue;
    const rowSpan = getCount(cell, 'number-rows-spanned');
    for (let column = start; column < end; column++) {
      if (!hiddenColumns[column]) cells.push({ column, text, rowSpan });
    }
  }
  return cells;
}

function readRows(table: Element, styles: Styles): SheetRow[] {
  const hiddenColumns: boolean[] = [];
  for (const column of findAll(table, 'table-column')) {
    const start = hiddenColumns.length;
    const end = start + getCount(column, 'number-columns-repeated');
    hiddenColumns.length = Math.min(end, SHEET_COLUMNS);
    hiddenColumns.fill(isHidden(column), start);
  }
  const rows: SheetRow[] = [];
  let end = 0;
  let cellCount = 0;
  for (const row of findAll(table, 'table-row')) {
    const start = end;
    end += getCount(row, 'number-rows-repeated');
    const cells = readCells(row, hiddenColumns, styles);
    cellCount += cells.length * (end - start);
    if (cellCount > MAX_CELLS) throw new WorkbookTooLargeError();
    // A sheet ends with an empty row that is repeated a million times.
    for (let number = start; cells.length && number < end; number++) {
      rows.push({ number, isHidden: isHidden(row), cells });
    }
  }
  return rows;
}

/** Returns the visible sheets. */
export function readOds(files: Unzipped): Sheet[] {
  const content = parseXml(files['content.xml']);
  const styles: Styles = new Map(
    findAll(content, 'style').map((style) => [getAttribute(style, 'name'), style]),
  );
  return findChildren(findAll(content, 'spreadsheet')[0], 'table')
    .filter((table) => getStyleProperty(table, styles, 'display') !== 'false')
    .map((table) => ({
      name: getAttribute(table, 'name') ?? '',
      rows: readRows(table, styles),
      hasPictures: findAll(table, 'image').length > 0,
    }));
}
