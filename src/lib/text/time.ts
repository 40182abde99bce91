export function formatPercent(percent: number, language: string): string {
  return (percent / 100).toLocaleString(language, { style: 'percent', numberingSystem: 'latn' });
}

/** Of a date that is written as YYYY-MM-DD. */
export function formatDay(
  date: string,
  language: string,
  style: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): string {
  const options = { ...style, timeZone: 'UTC', numberingSystem: 'latn' };
  return new Date(date).toLocaleDateString(language, options);
}

/** MM:SS; the minutes grow past 99. */
export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return [Math.floor(seconds / 60), seconds % 60]
    .map((part) => String(part).padStart(2, '0'))
    .join(':');
}
