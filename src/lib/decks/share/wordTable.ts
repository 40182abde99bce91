import type { DeckContent } from '../model';
import { sidesOf, wordsOf } from '../own';

/** A heading that the list reader knows, so that it never takes the first pair for one. */
function headingOf(languages: DeckContent['languages'], rows: string[][]): string[] {
  const names = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
  const [first, second] = languages.map((tag) => /^[a-z]{2}$/.test(tag) && names.of(tag));
  const headings = [
    ['Front', 'Back'],
    ['Term', 'Definition'],
  ];
  if (first && second && first !== second) headings.unshift([first, second]);
  // A row that repeats the heading would be left out with it.
  return headings.find((heading) => !rows.map(String).includes(String(heading))) ?? headings[0];
}

/** A deck's words in two columns. A picture or a sound gives its name. */
export function wordTable({ languages, pairs }: DeckContent): string[][] {
  const rows = pairs.map((pair) => sidesOf(pair).map(wordsOf));
  return [headingOf(languages, rows), ...rows.filter((words) => words.some(Boolean))];
}
