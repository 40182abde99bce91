// On a first visit, the inline script in app/early.ts deals the prerendered board and keeps the taps
// from before the app has loaded. These functions continue that game.
import { createDeckFromFaces, type Deck } from '$lib/decks/deck';
import { DEFAULT_DECK, BUILT_IN_DECKS } from '$lib/decks/builtIn';
import { countPairs } from '$lib/game/deal';
import { DEFAULT_SIZE, getBoardSize } from '$lib/game/sizes';
import { isSolo } from '$lib/game/state';
import type { GameSession } from '$lib/session/gameSession';
import type { DealOptions } from '$lib/session/dealing';
import { loadBuiltInDeck, createBuiltInFaces } from '$lib/decks/loadBuiltIn';
import type { FoundDeck } from './otherDecks';

/**
 * Returns the inline script's seed and the part of the default deck that is in the page. Later
 * calls return undefined, because only the first game may use that seed.
 */
export function takeFirstDeal(
  id: string,
  options: DealOptions,
): { found: FoundDeck; options: DealOptions } | undefined {
  const { firstDeal } = window;
  delete window.firstDeal;
  if (!firstDeal || id !== DEFAULT_DECK || options.size !== DEFAULT_SIZE) return undefined;
  const deck = createDeckFromFaces(id, createBuiltInFaces(firstDeal.faces(), id));
  return {
    found: { deck, pick: ({ candidates }) => candidates },
    options: { ...options, secretSeed: firstDeal.seed },
  };
}

function isPartialDeck(deck: Deck | undefined): boolean {
  return deck?.id === DEFAULT_DECK && deck.pairs.length < BUILT_IN_DECKS[DEFAULT_DECK];
}

/** Replaces the partial deck of a first visit with the whole deck. If that fails, play goes on. */
export async function completeDeck(session: GameSession): Promise<void> {
  if (!isPartialDeck(session.getLoaded()?.deck)) return;
  const deck = await loadBuiltInDeck(DEFAULT_DECK).catch(() => undefined);
  // Another game may have been opened in the meantime.
  if (deck && isPartialDeck(session.getLoaded()?.deck)) session.replaceDeck(deck);
}

/** Sends the taps from before the app loaded, if the game has the board that was prerendered. */
export function replayEarlyTaps(session: GameSession): void {
  const snapshot = session.actor.getSnapshot();
  const { context } = snapshot;
  const isPrerendered =
    snapshot.matches('ready') &&
    isSolo(context) &&
    countPairs(context.deal) === getBoardSize(DEFAULT_SIZE).pairs;
  for (const card of window.earlyTaps?.splice(0) ?? []) {
    if (isPrerendered && card.isConnected) session.tap(Number(card.dataset.card));
    delete card.dataset.tapped;
  }
  delete document.documentElement.dataset.early;
}
