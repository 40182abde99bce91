// Takes over what the early script has begun on the prerendered board.
import { deckOfFaces, type Deck } from '$lib/decks/deck';
import { BUILT_IN_DECKS } from '$lib/decks/faces/builtIn';
import { pairCount } from '$lib/game/deal';
import { DEFAULT_SIZE, getBoardSize } from '$lib/game/sizes';
import { isSolo } from '$lib/game/state';
import type { Game } from '$lib/session/createGame';
import type { DealOptions } from '$lib/session/dealing';
import { DEFAULT_DECK } from '$lib/features/players/settingsFormat';
import { loadBuiltIn, namedFaces } from '$lib/decks/builtInDecks';
import type { FoundDeck } from './foundDeck';

/** The early script's seed, and as its hand the start of the default deck, which the page holds. */
export function takeFirstDeal(
  id: string,
  wish: DealOptions,
): { found: FoundDeck; wish: DealOptions } | undefined {
  const { firstDeal } = window;
  delete window.firstDeal;
  if (!firstDeal || id !== DEFAULT_DECK || wish.size !== DEFAULT_SIZE) return undefined;
  const deck = deckOfFaces(id, namedFaces(firstDeal.faces(), id));
  return {
    found: { deck, pick: ({ candidates }) => candidates },
    wish: { ...wish, secretSeed: firstDeal.seed },
  };
}

/** Fetches the rest of that deck. Should this fail, its start goes on serving. */
export async function completeDeck(deck: Deck): Promise<void> {
  if (deck.id !== DEFAULT_DECK || deck.pairs.length === BUILT_IN_DECKS[DEFAULT_DECK]) return;
  Object.assign(deck, await loadBuiltIn(DEFAULT_DECK).catch(() => undefined));
}

/** Makes a tap from before the script the first flip, if this is the board that was painted. */
export function takeEarlyTap(game: Game): void {
  const tapped = document.querySelector<HTMLElement>('[data-tapped]');
  const snapshot = game.actor.getSnapshot();
  const { context } = snapshot;
  const isPainted =
    snapshot.matches('ready') &&
    isSolo(context) &&
    pairCount(context.deal) === getBoardSize(DEFAULT_SIZE).pairs;
  if (tapped && isPainted) game.tap(Number(tapped.dataset.card));
  delete tapped?.dataset.tapped;
  delete document.documentElement.dataset.early;
}
