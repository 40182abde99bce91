import type { Face } from '$lib/decks/deck';
import { emojiOf } from '$lib/decks/faces/iconId';

/** Accents, skin tones and all else that joins the character before it. */
const JOINED = /\u200d.|[\p{M}\u{1f3fb}-\u{1f3ff}\u{e0020}-\u{e007f}]/gu;

/** Alone, some emoji are drawn as plain black signs unless asked for in colour. */
const inColour = (emoji: string): string => ([...emoji].length > 1 ? emoji : `${emoji}\ufe0f`);

/** What stands on a card as text, if anything does. */
export function writingOf(face: Face): string | undefined {
  if (face.kind === 'emoji') return inColour(emojiOf(face.icon));
  return face.kind === 'text' ? face.name : undefined;
}

/** About as many as a reader would count. */
export const signsIn = (text: string): number => [...text.replace(JOINED, '')].length;

export const hasLetters = (text: string): boolean => /\p{L}/u.test(text);

/** A sum, a number or rows of emoji, whose lines stay as they were typed. */
export function keepsLines(text: string): boolean {
  const isFormula = /^[\dx\s=?+×÷:*/.,()−–-]+$/.test(text) || !hasLetters(text);
  return isFormula && text.split('\n').every((line) => signsIn(line) <= 14);
}

/** The largest font size, as a share of the shorter side of its box. A sign or a number fills it. */
export const largestShare = (text: string): number =>
  signsIn(text) <= 2 || /^\d+$/.test(text) ? 0.92 : 0.42;
