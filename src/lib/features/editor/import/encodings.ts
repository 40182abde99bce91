export interface Encoding {
  label: string;
  name: string;
  /** Those whose Windows saves text this way. */
  languages: string[];
}

const TABLE = [
  ['utf-8', 'UTF-8', ''],
  ['windows-1252', 'Windows-1252', 'en de fr es it pt nl'],
  ['windows-1250', 'Windows-1250', 'pl cs hu ro sk hr sl sq'],
  ['windows-1251', 'Windows-1251', 'ru uk bg be sr mk'],
  ['windows-1253', 'Windows-1253', 'el'],
  ['windows-1254', 'Windows-1254', 'tr az'],
  ['windows-1255', 'Windows-1255', 'he'],
  ['windows-1256', 'Windows-1256', 'ar fa ur'],
  ['windows-1257', 'Windows-1257', 'lt lv et'],
  ['windows-1258', 'Windows-1258', 'vi'],
  ['windows-874', 'Windows-874', 'th'],
  ['shift_jis', 'Shift_JIS', 'ja'],
  ['gbk', 'GBK', 'zh-Hans'],
  ['big5', 'Big5', 'zh-Hant'],
  ['euc-kr', 'EUC-KR', 'ko'],
  ['macintosh', 'Mac Roman', ''],
  ['x-mac-cyrillic', 'Mac Cyrillic', ''],
  ['iso-8859-2', 'ISO-8859-2', ''],
  ['iso-8859-15', 'ISO-8859-15', ''],
  ['koi8-r', 'KOI8-R', ''],
  ['euc-jp', 'EUC-JP', ''],
  ['utf-16le', 'UTF-16 LE', ''],
  ['utf-16be', 'UTF-16 BE', ''],
];

export const ENCODINGS: Encoding[] = TABLE.map(([label, name, languages]) => ({
  label,
  name,
  languages: languages.split(' ').filter(Boolean),
}));

export function usualCodePage(tag: string): string {
  const { language, script } = new Intl.Locale(tag).maximize();
  const isUsual = ({ languages }: Encoding): boolean =>
    languages.includes(language) || languages.includes(`${language}-${script}`);
  return ENCODINGS.find(isUsual)?.label ?? 'windows-1252';
}
