// The names of decks and board sizes in the page's language.
import { findDifficulty, formatGrid, findBoardSize } from '../game/sizes';
import { nameTexts } from '$messages/name';
import { commonTexts } from '$messages/common';
import { bindTexts } from '../i18n/translate';
import { translator } from '../i18n/siteTranslator.svelte';
import { isBuiltIn } from './builtIn';
import { parseReadyDeckId } from './ready/ids';
import { getReadyDeckTexts } from './ready/load';

const t = bindTexts(translator, nameTexts, commonTexts);

/** Returns a name such as "Easy", or "3 pairs" if no difficulty has this many pairs. */
export function formatDifficulty(pairs: number): string {
  const size = findDifficulty(pairs)?.size;
  return size ? t(size) : t('pairCount', { count: pairs });
}

/** Returns a size such as "4×4", or "Whole deck" if no grid has this many pairs. */
export function formatBoardSize(pairs: number): string {
  const boardSize = findBoardSize(pairs);
  return boardSize ? formatGrid(boardSize) : t('whole');
}

export const formatUnnamedPicture = (number: number): string => t('unnamedPicture', { number });

export function getDeckName(id: string, ownName: string | undefined): string {
  const ready = parseReadyDeckId(id);
  if (ready) return getReadyDeckTexts(ready).name;
  return ownName ?? t(isBuiltIn(id) ? id : 'goneDeck');
}
