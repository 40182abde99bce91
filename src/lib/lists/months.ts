// The names of the months, which tell a day from the number of a line.
import { plain, SIDE_LANGUAGES } from './languageNames';

const FIRST_DAYS = Array.from({ length: 12 }, (_, month) => new Date(2001, month, 1));
/** With a day beside it, many languages inflect the name. */
const STYLES: Intl.DateTimeFormatOptions[] = [
  { month: 'long' },
  { month: 'long', day: 'numeric' },
  { month: 'short' },
];

let months: Map<string, number[]> | undefined;

function learnMonths(): Map<string, number[]> {
  const learnt = new Map<string, number[]>();
  for (const language of [...SIDE_LANGUAGES, 'de-AT']) {
    for (const style of STYLES) {
      const format = new Intl.DateTimeFormat(language, { ...style, calendar: 'gregory' });
      for (const [month, day] of FIRST_DAYS.entries()) {
        const part = format.formatToParts(day).find(({ type }) => type === 'month');
        const word = plain(part?.value ?? '');
        // Without their stop, "set" and "out" are more often words than months.
        const name = style.month === 'short' ? word.replace(/\.?$/, '.') : word;
        learnt.set(name, [...(learnt.get(name) ?? []), month]);
      }
    }
  }
  return learnt;
}

/** The months, from 0, that the first word may name: "listopad" is October or November. */
export function monthsAtStartOf(text: string): number[] {
  const word = /^\p{L}+\.?/u.exec(plain(text.slice(0, 30)))?.[0];
  if (!word) return [];
  months ??= learnMonths();
  return months.get(word) ?? months.get(word.replace('.', '')) ?? [];
}
