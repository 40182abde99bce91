import type { Face } from '$lib/decks/deck';

/** Marks carry a word's language through the sentence that a message builds around it. */
const EDGE = '\u0002';
const TAG = '\u0003';

export function getTaggedName({ name, language }: Face): string {
  return language ? EDGE + name + TAG + language + EDGE : name;
}

const partsOf = (text: string): string[][] => text.split(EDGE).map((part) => part.split(TAG));

export function removeLanguageTags(text: string): string {
  return partsOf(text)
    .map(([words]) => words)
    .join('');
}

/** Each marked word gets its `lang`, so that a screen reader changes its voice. */
export function createTaggedSpan(text: string): HTMLElement {
  const span = (): HTMLElement => document.createElement('span');
  const whole = span();
  for (const [textContent, lang] of partsOf(text)) {
    whole.append(lang ? Object.assign(span(), { textContent, lang }) : textContent);
  }
  return whole;
}

/** An attachment that fills its element with this text. */
export function fillWithTaggedText(text: string): (element: Element) => void {
  return (element) => element.replaceChildren(createTaggedSpan(text));
}
