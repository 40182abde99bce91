import { dailyTexts } from '$messages/daily';
import { winTexts } from '$messages/win';
import { formatDay, countStreak, type DailyResults } from './daily';
import { bindTexts, type Translator, type MessageKey, type Translate } from '$lib/i18n/translate';
import type { Rival } from '$lib/session/savedGame';
import { formatTime } from '$lib/i18n/format';

/** A result as one player tells it to another, with all that made it easier. */
export function formatResult(
  { moves, time, hints, isRetry }: Rival,
  t: Translate<MessageKey<typeof winTexts>>,
): string {
  const parts = [
    t('movesIn', { moves, time: formatTime(time) }),
    hints && t('withHints', { count: hints }),
    isRetry && t('secondTry'),
  ];
  return parts.filter(Boolean).join(' · ');
}

const MARKS_A_LINE = 10;

/** A day's result as a few lines. They tell matches from misses, and nothing of where a card lies. */
export function formatDailyResult(
  date: string,
  daily: DailyResults,
  translator: Translator,
  isCalm: boolean = false,
): string {
  const t = bindTexts(translator, dailyTexts, winTexts);
  const result = daily.days[date];
  const rows = result.matches.match(new RegExp(`.{1,${MARKS_A_LINE}}`, 'g')) ?? [];
  const figures = [
    `${result.hasLooked ? '👀' : '⭐'.repeat(result.stars)} ${formatResult(result, t)}`,
    ...rows.slice(0, 4).map((row) => row.replaceAll('1', '🟩').replaceAll('0', '⬜')),
  ];
  return [
    `Memory Match · ${formatDay(date, translator.language)}`,
    ...(isCalm ? [t('calmShareText')] : figures),
    `🔥 ${t('streak', { count: countStreak(date, daily) })}`,
  ].join('\n');
}
