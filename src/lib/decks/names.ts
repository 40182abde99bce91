import { isBuiltIn } from './faces/builtIn';
import { difficultyWith, gridLabel, findBoardSize } from '../game/sizes';
import { nameTexts } from '$messages/name';
import { commonTexts } from '$messages/common';
import { textsOf } from '../i18n/translate';
import { translator } from '../i18n/language.svelte';
import { readyDeckName } from './ready/load';

const t = textsOf(translator, nameTexts, commonTexts);

/** "Easy"; for a count that is no difficulty, "3 pairs". */
export function levelName(pairs: number): string {
  const size = difficultyWith(pairs)?.size;
  return size ? t(size) : t('pairCount', { count: pairs });
}

/** "4×4", or "Whole deck" for a count that has no grid. */
export function sizeName(pairs: number): string {
  const level = findBoardSize(pairs);
  return level ? gridLabel(level) : t('whole');
}

export const unnamedPicture = (number: number): string => t('unnamedPicture', { number });

export function deckName(id: string, ownName: string | undefined): string {
  if (id.includes(':')) return readyDeckName(id);
  return ownName ?? t(isBuiltIn(id) ? id : 'goneDeck');
}
