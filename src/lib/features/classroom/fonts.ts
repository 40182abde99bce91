/** One `@font-face` rule, with its file inside. */
export interface Font {
  family: string;
  rule: string;
  /** A pattern for the letters that it has. */
  letters: string;
}

/** The rules for this text. A later family is taken only for a letter that the earlier ones lack. */
export function fontsFor(text: string, families: string[], fonts: readonly Font[]): string {
  const has = (font: Font, letters: string): boolean => new RegExp(font.letters, 'u').test(letters);
  // The text may be megabytes of photos, all of which is ASCII.
  const used = [...new Set(text.match(/\P{ASCII}/gu)), 'a'].join('');
  let lacking = used;
  const taken = families.flatMap((family) => {
    const ofFamily = fonts.filter((font) => font.family === family);
    if (!ofFamily.some((font) => has(font, lacking))) return [];
    for (const { letters } of ofFamily)
      lacking = lacking.replace(new RegExp(`${letters}+`, 'gu'), '');
    return ofFamily.filter((font) => has(font, used));
  });
  return taken.map(({ rule }) => rule).join('');
}

/** The font families that this style sheet gives a page in that language, the first choice first. */
export function familiesFor(style: string, language: string): string[] {
  const frame = document.body.appendChild(document.createElement('iframe'));
  const root = frame.contentDocument!.documentElement;
  root.lang = language;
  root.dataset.font = '';
  root.append(Object.assign(document.createElement('style'), { textContent: style }));
  const computed = getComputedStyle(root);
  const lists = ['--lettering', '--wide-lettering'].map((name) => computed.getPropertyValue(name));
  frame.remove();
  return lists.flatMap((list) => list.split(',')).map((family) => family.trim());
}
