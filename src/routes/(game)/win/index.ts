// All that only a won game needs, in one file.
import { boardKey } from '$lib/decks/deck';
import { pairCount } from '$lib/game/deal';
import type { GameLog } from '$lib/game/log';
import { summaryOf } from '$lib/review/summary';
import { historySlot, readHistory, withGame } from '$lib/storage/history';
import type { Shelf } from '$lib/storage/shelf';

export { default as WinDialog } from './WinDialog.svelte';

export function addToHistory(shelf: Shelf, log: GameLog): void {
  const game = summaryOf(log, boardKey(log.deal.deck, pairCount(log.deal)), Date.now());
  shelf.write(historySlot, withGame(readHistory(shelf), game));
}
