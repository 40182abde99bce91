import { strToU8, zipSync } from 'fflate';

const NAMESPACES = 'xmlns="urn:spreadsheet" xmlns:r="urn:relationships"';

export const zip = (files: Record<string, string>) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)]))),
  );

/** Each entry is the type of a relationship and its target. */
export function relationships(...entries: string[][]) {
  const elements = entries.map(
    ([type, target], index) =>
      `<Relationship Id="r${index}" Type="urn:types/${type}" Target="${target}"/>`,
  );
  return `<Relationships>${elements.join('')}</Relationships>`;
}

/** Builds an .xlsx file from the XML of its parts. A sheet named "Hidden" is hidden. */
export function xlsx(
  sheets: Record<string, string>,
  { strings = '', styles = '', settings = '', files = {} } = {},
) {
  const names = Object.keys(sheets);
  const entries = names.map(
    (name, index) =>
      `<sheet name="${name}" r:id="r${index}" state="${name === 'Hidden' ? 'hidden' : 'visible'}"/>`,
  );
  return zip({
    '_rels/.rels': relationships(['officeDocument', 'xl/workbook.xml']),
    'xl/workbook.xml': `<workbook ${NAMESPACES}>${settings}<sheets>${entries.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relationships(
      ...names.map((name) => ['worksheet', `worksheets/${name}.xml`]),
      ['sharedStrings', '/xl/sharedStrings.xml'],
      ['styles', 'styles.xml'],
    ),
    'xl/sharedStrings.xml': `<sst ${NAMESPACES}>${strings}</sst>`,
    'xl/styles.xml': `<styleSheet ${NAMESPACES}>${styles}</styleSheet>`,
    ...Object.fromEntries(
      names.map((name) => [
        `xl/worksheets/${name}.xml`,
        `<worksheet ${NAMESPACES}>${sheets[name]}</worksheet>`,
      ]),
    ),
    ...files,
  });
}

/** A cell is a number, a text, or the XML of a `<c>` element. */
export function sheetData(rows: (string | number)[][]) {
  function writeCell(value, row, column) {
    const address = String.fromCharCode(65 + column) + (row + 1);
    if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
    if (value.startsWith('<c')) return value;
    return `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
  }
  const elements = rows.map(
    (cells, row) =>
      `<row>${cells.map((value, column) => writeCell(value, row, column)).join('')}</row>`,
  );
  return `<sheetData>${elements.join('')}</sheetData>`;
}

/** An .xlsx file with these rows in its sheets, by name. */
export const workbook = (sheets: Record<string, (string | number)[][]>) =>
  xlsx(Object.fromEntries(Object.entries(sheets).map(([name, rows]) => [name, sheetData(rows)])));
