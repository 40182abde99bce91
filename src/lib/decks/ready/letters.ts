import { LANGUAGES } from '$messages/languages';
import { textFace } from '../deck';
import type { ReadyPair } from './pairs';

/** A language without them borrows the Latin letters, which then have their English names. */
export function hasCapitals(tag: string): boolean {
  const { name } = LANGUAGES[tag];
  return name.toUpperCase() !== name.toLowerCase();
}

/** `alphabet` holds the small letters, with spaces between them or without. */
export function letterPairs(alphabet: string, tag: string): ReadyPair[] {
  const language = hasCapitals(tag) ? tag : 'en';
  return [...alphabet.normalize().replace(/\s/g, '')].map((small) => {
    // Unicode's own casing gives "SS", which is no letter.
    const capital = small === 'ß' ? 'ẞ' : small.toLocaleUpperCase(language);
    return [textFace(capital, language), textFace(small, language)];
  });
}
