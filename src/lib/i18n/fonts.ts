/** Whether the text has a Latin letter that the Fredoka font lacks, and so needs Nunito. */
export const needsExtendedFont = (text: string): boolean =>
  /[\u0100-\u0151\u0154-\u024f\u1e00-\u1ef9]/.test(text);

/** Joins letters with their combining accents, because the fonts have only the joined forms. */
export const composeAccents = (text: string): string =>
  text.replace(/\p{sc=Latin}\p{M}+/gu, (letter) => letter.normalize());
