import { createContext } from 'svelte';
import {
  bindTexts,
  type MessageKey,
  type MessageSection,
  type Translate,
  type Translator,
} from './translate';

/** Each host provides its own: two elements on one page may speak two languages. */
export const [useTranslator, provideTranslator] = createContext<Translator>();

/** Follows the host's language. */
export function useTexts<Sections extends MessageSection[]>(
  ...sections: Sections
): Translate<MessageKey<Sections[number]>> {
  return bindTexts(useTranslator(), ...sections);
}
