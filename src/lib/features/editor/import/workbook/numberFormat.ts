// Turns the value of an .xlsx cell into the text that a spreadsheet program shows for it.
import { addLocale, format, getFormatDateInfo, getLocale, isValidFormat } from 'numfmt';
import { removePadding } from './sheet';

export type CellFormatter = (value: string | number | boolean, pattern: string) => string;

/** The days between the two dates that a workbook can count from, 1900 and 1904. */
const DAYS_FROM_1900_TO_1904 = 1462;
/** Matches the locale in a currency such as `[$€-407]`. */
const CURRENCY_LOCALE = /(?<=\[\$[^\]-]+)-[^\]]*/g;

export function createCellFormatter(locale: string, is1904: boolean): CellFormatter {
  // numfmt's separators differ from the page's in Arabic and Portuguese.
  const parts = new Intl.NumberFormat(locale, { numberingSystem: 'latn' }).formatToParts(12345.6);
  const [group, decimal] = ['group', 'decimal'].map(
    (name) => parts.find(({ type }) => type === name)?.value,
  );
  addLocale({ ...getLocale(locale), group, decimal }, locale);

  return (value, cellPattern) => {
    // A spreadsheet writes an amount with the user's separators, whatever the currency's country.
    const pattern = isValidFormat(cellPattern)
      ? cellPattern.replace(CURRENCY_LOCALE, '')
      : 'General';
    if (typeof value !== 'number') return format(pattern, value, { locale }).trim();
    // The general format would shorten a long whole number to 1.23457E+11.
    if (/^(General|@)$/i.test(pattern) && Number.isSafeInteger(value)) return String(value);
    const { year, month, day } = getFormatDateInfo(pattern);
    const serial = is1904 && (year || month || day) ? value + DAYS_FROM_1900_TO_1904 : value;
    return removePadding(format(pattern, serial, { locale }));
  };
}
