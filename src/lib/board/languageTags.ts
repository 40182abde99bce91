// A card's name may be in another language than the sentence around it. These functions tag the
// name inside the string, so that its language survives message formatting.
import type { Face } from '$lib/decks/deck';

const WORD_BOUNDARY = '\u0002';
const LANGUAGE_START = '\u0003';

export function getTaggedName({ name, language }: Face): string {
  return language ? WORD_BOUNDARY + name + LANGUAGE_START + language + WORD_BOUNDARY : name;
}

const splitAtTags = (text: string): string[][] =>
  text.split(WORD_BOUNDARY).map((part) => part.split(LANGUAGE_START));

export function removeLanguageTags(text: string): string {
  return splitAtTags(text)
    .map(([words]) => words)
    .join('');
}

/** Returns a span in which each tagged name has a `lang`, so that a screen reader changes voice. */
export function createTaggedSpan(text: string): HTMLElement {
  const createSpan = (): HTMLElement => document.createElement('span');
  const whole = createSpan();
  for (const [textContent, lang] of splitAtTags(text)) {
    whole.append(lang ? Object.assign(createSpan(), { textContent, lang }) : textContent);
  }
  return whole;
}

/** Returns an attachment that replaces the content of its element with the text. */
export function fillWithTaggedText(text: string): (element: Element) => void {
  return (element) => element.replaceChildren(createTaggedSpan(text));
}
