/** Whether a text has a Latin letter that Fredoka lacks. All of it then takes the other font. */
export const needsExtendedFont = (text: string): boolean =>
  /[\u0100-\u0151\u0154-\u024f\u1e00-\u1ef9]/.test(text);

/** Some keyboards type an accent apart from its letter, and the fonts hold only the joined one. */
export const composeAccents = (text: string): string =>
  text.replace(/\p{sc=Latin}\p{M}+/gu, (letter) => letter.normalize());
