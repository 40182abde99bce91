// Dates of today's deal, written as YYYY-MM-DD. The first board needs none of this.
import type { Daily } from './dailyFormat';
import { DAY_MS } from './daily';

const dayBefore = (date: string): string =>
  new Date(Date.parse(date) - DAY_MS).toISOString().slice(0, 10);

/** This date and the six before it, earliest first. */
export function weekUpTo(date: string): string[] {
  const week = [date];
  while (week.length < 7) week.unshift(dayBefore(week[0]));
  return week;
}

/** The days in a row up to this date. It is not broken while that day can still be played. */
export function streakOn(date: string, { days }: Daily): number {
  let streak = 0;
  for (let day = days[date] ? date : dayBefore(date); days[day]; day = dayBefore(day)) streak++;
  return streak;
}

export function formatDay(
  date: string,
  language: string,
  style: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): string {
  const options = { ...style, timeZone: 'UTC', numberingSystem: 'latn' };
  return new Date(date).toLocaleDateString(language, options);
}
