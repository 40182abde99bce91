import { createContext } from 'svelte';
import { textsOf, type KeyOf, type Section, type Translate, type Translator } from './translate';

/** Each host provides its own: two elements on one page may speak two languages. */
export const [useTranslator, provideTranslator] = createContext<Translator>();

/** Follows the host's language. */
export function useTexts<Sections extends Section[]>(
  ...sections: Sections
): Translate<KeyOf<Sections[number]>> {
  return textsOf(useTranslator(), ...sections);
}
