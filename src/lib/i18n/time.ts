export function formatPercent(percent: number, language: string): string {
  return (percent / 100).toLocaleString(language, { style: 'percent', numberingSystem: 'latn' });
}

/** MM:SS; the minutes grow past 99. */
export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return [Math.floor(seconds / 60), seconds % 60]
    .map((part) => String(part).padStart(2, '0'))
    .join(':');
}
