/** Formats ms since 1970. The digits are Latin in every language, like the game's other numbers. */
export function formatDateTime(time: number, language: string): string {
  return new Date(time).toLocaleString(`${language}-u-nu-latn`, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
}
