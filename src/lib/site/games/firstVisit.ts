// Takes over what the early script has begun on the prerendered board.
import { deckOfFaces, type Deck } from '../../decks/deck';
import { BUILT_IN_DECKS } from '../../decks/faces/builtIn';
import { pairCount } from '../../game/deal';
import { DEFAULT_SIZE, levelOf } from '../../game/sizes';
import { isSolo } from '../../game/table';
import type { Game } from '../../play/createGame';
import type { Wish } from '../../play/dealing';
import { DEFAULT_DECK } from '../../storage/settings';
import { loadBuiltIn, namedFaces } from '../decks/builtInDecks';
import type { FoundDeck } from './foundDeck';

/** The early script's seed, and as its hand the start of the default deck, which the page holds. */
export function takeFirstDeal(
  id: string,
  wish: Wish,
): { found: FoundDeck; wish: Wish } | undefined {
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
    pairCount(context.deal) === levelOf(DEFAULT_SIZE).pairs;
  if (tapped && isPainted) game.tap(Number(tapped.dataset.card));
  delete tapped?.dataset.tapped;
  delete document.documentElement.dataset.early;
}
