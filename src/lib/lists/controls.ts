/** All but tabs and line ends, with a terminal's colour codes and stray byte order marks. */
// eslint-disable-next-line no-control-regex
const CONTROLS = /\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ufeff]/g;

export const withoutControls = (text: string): string => text.replace(CONTROLS, '');

/** More than a stray one here and there. Zeros that pad the end of a file do not count. */
export function isFullOfControls(text: string): boolean {
  let end = text.length;
  while (text[end - 1] === '\0') end--;
  return (text.slice(0, end).match(CONTROLS)?.length ?? 0) > 2 + end / 20;
}
