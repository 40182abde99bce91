import type { winTexts } from '$messages/win';
import type { Rival } from '$lib/session/savedGame';
import { formatTime } from '$lib/i18n/time';
import type { KeyOf, Translate } from '$lib/i18n/translate';

/** A result as one player tells it to another, with all that made it easier. */
export function wordedResult(
  { moves, time, hints, isRetry }: Rival,
  t: Translate<KeyOf<typeof winTexts>>,
): string {
  const parts = [
    t('movesIn', { moves, time: formatTime(time) }),
    hints && t('withHints', { count: hints }),
    isRetry && t('secondTry'),
  ];
  return parts.filter(Boolean).join(' · ');
}
