import { dailyTexts } from '$messages/daily';
import { winTexts } from '$messages/win';
import { formatDay, countStreak, type DailyResults } from './daily';
import { bindTexts, type Translator, type MessageKey, type Translate } from '$lib/i18n/translate';
import type { SharedResult } from '$lib/session/savedGame';
import { formatTime } from '$lib/i18n/format';

/** Returns the moves and time, and mentions hints and a second try, which made the game easier. */
export function formatResult(
  { moves, time, hints, isRetry }: SharedResult,
  t: Translate<MessageKey<typeof winTexts>>,
): string {
  const parts = [
    t('movesIn', { moves, time: formatTime(time) }),
    hints && t('withHints', { count: hints }),
    isRetry && t('secondTry'),
  ];
  return parts.filter(Boolean).join(' · ');
}

const MOVES_PER_LINE = 10;
const MAX_LINES = 4;

/** Returns the text for sharing a daily result. It shows matches and misses but no positions. */
export function formatDailyResult(
  date: string,
  daily: DailyResults,
  translator: Translator,
  isCalm: boolean = false,
): string {
  const t = bindTexts(translator, dailyTexts, winTexts);
  const result = daily.days[date];
  const rows = result.matches.match(new RegExp(`.{1,${MOVES_PER_LINE}}`, 'g')) ?? [];
  const details = [
    `${result.hasLooked ? '👀' : '⭐'.repeat(result.stars)} ${formatResult(result, t)}`,
    ...rows.slice(0, MAX_LINES).map((row) => row.replaceAll('1', '🟩').replaceAll('0', '⬜')),
  ];
  return [
    `Memory Match · ${formatDay(date, translator.language)}`,
    ...(isCalm ? [t('calmShareText')] : details),
    `🔥 ${t('streak', { count: countStreak(date, daily) })}`,
  ].join('\n');
}
