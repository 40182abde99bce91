import { dailyTexts } from '$messages/daily';
import { winTexts } from '$messages/win';
import { wordedResult } from './worded';
import { formatDay, streakOn } from './days';
import type { Daily } from './dailyFormat';
import { textsOf, type Translator } from '$lib/i18n/translate';

const MARKS_A_LINE = 10;

/** A day's result as a few lines. They tell matches from misses, and nothing of where a card lies. */
export function dailyText(
  date: string,
  daily: Daily,
  translator: Translator,
  isCalm: boolean = false,
): string {
  const t = textsOf(translator, dailyTexts, winTexts);
  const result = daily.days[date];
  const rows = result.matches.match(new RegExp(`.{1,${MARKS_A_LINE}}`, 'g')) ?? [];
  const figures = [
    `${result.hasLooked ? '👀' : '⭐'.repeat(result.stars)} ${wordedResult(result, t)}`,
    ...rows.slice(0, 4).map((row) => row.replaceAll('1', '🟩').replaceAll('0', '⬜')),
  ];
  return [
    `Memory Match · ${formatDay(date, translator.language)}`,
    ...(isCalm ? [t('calmShareText')] : figures),
    `🔥 ${t('streak', { count: streakOn(date, daily) })}`,
  ].join('\n');
}
