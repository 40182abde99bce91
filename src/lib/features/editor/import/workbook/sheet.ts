// What the .xlsx and .ods readers share: their result, and helpers for XML.
import { strFromU8 } from 'fflate';

export interface SheetCell {
  column: number;
  text: string;
  /** The number of rows that the cell covers. It is more than 1 for a merged cell. */
  rowSpan: number;
}

export interface SheetRow {
  number: number;
  isHidden: boolean;
  /** Empty cells and hidden columns are left out. */
  cells: SheetCell[];
}

export interface Sheet {
  name: string;
  rows: SheetRow[];
  hasPictures: boolean;
}

/** The most columns that Excel and LibreOffice allow in a sheet. */
export const SHEET_COLUMNS = 16_384;

export class WorkbookTooLargeError extends Error {}

/** Throws if the file is missing or is not valid XML. */
export function parseXml(bytes: Uint8Array | undefined): Element {
  const xml = new DOMParser().parseFromString(strFromU8(bytes ?? new Uint8Array()), 'text/xml');
  if (xml.getElementsByTagName('parsererror').length) throw new Error('The XML is damaged.');
  return xml.documentElement;
}

/** Finds descendants by name. Namespaces are ignored, because programs use different prefixes. */
export const findAll = (parent: Element | undefined, name: string): Element[] =>
  Array.from(parent?.getElementsByTagNameNS('*', name) ?? []);

export const findChildren = (parent: Element | undefined, name: string): Element[] =>
  Array.from(parent?.children ?? []).filter(({ localName }) => localName === name);

export const getAttribute = (element: Element | undefined, name: string): string | undefined =>
  Array.from(element?.attributes ?? []).find(({ localName }) => localName === name)?.value;

/** Number formats add spaces to line up a column, as in "1  1/ 8". */
export const removePadding = (text: string): string =>
  text
    .replace(/ +/g, ' ')
    .replace(/(?<=\d) ?\/ ?(?=\d)/g, '/')
    .trim();
