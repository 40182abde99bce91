import { createContext } from 'svelte';
import {
  bindTexts,
  type MessageKey,
  type MessageSection,
  type Translate,
  type Translator,
} from './translate';

/** The translator is a context because two elements on one page may use different languages. */
export const [useTranslator, provideTranslator] = createContext<Translator>();

/** Returns the `t` function for these sections, in the language of the context. */
export function useTexts<Sections extends MessageSection[]>(
  ...sections: Sections
): Translate<MessageKey<Sections[number]>> {
  return bindTexts(useTranslator(), ...sections);
}
