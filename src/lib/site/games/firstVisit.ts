// Takes over what the early script has begun on the prerendered board.
import { deckOfFaces, type Deck } from '../../decks/deck';
import { BUILT_IN_DECKS } from '../../decks/faces/builtIn';
import { pairCount, pairOf } from '../../game/deal';
import { DEFAULT_SIZE, levelOf } from '../../game/sizes';
import { isSolo } from '../../game/table';
import type { Game } from '../../play/createGame';
import type { Setup } from '../../play/dealing';
import { DEFAULT_DECK } from '../../storage/settings';
import { loadBuiltIn, namedFaces } from '../decks/builtInDecks';
import type { FoundDeck } from './foundDeck';

/** The start of the default deck, where the page holds it and the early script has chosen it. */
export function findOpening(): FoundDeck | undefined {
  const art = window.openingFaces?.();
  delete window.openingFaces;
  if (!art) return undefined;
  const deck = deckOfFaces(DEFAULT_DECK, namedFaces(art, DEFAULT_DECK));
  // Each face keeps its place in the deck, so that the game can be saved and shared as any other.
  deck.pairs.length = BUILT_IN_DECKS[DEFAULT_DECK];
  return { deck, pick: ({ candidates }) => candidates };
}

/** Fetches the rest of a deck that came in part. Should that fail, the part goes on serving. */
export async function completeDeck(deck: Deck): Promise<void> {
  if (deck.candidates.length === deck.pairs.length) return;
  Object.assign(deck, await loadBuiltIn(DEFAULT_DECK).catch(() => undefined));
}

const tappedCard = (): HTMLElement | null => document.querySelector('[data-tapped]');

/** Far more than a deck of forty needs. */
const MOST_DEALS = 1000;

/** Deals until the card that the early script has shown lies in its place, which favours no board. */
export function agreeing<Kind extends Setup>(deal: () => Kind): Kind {
  const { card, tapped } = tappedCard()?.dataset ?? {};
  let setup = deal();
  for (let left = tapped ? MOST_DEALS : 0; left > 0; left--) {
    if (pairOf(setup.game.deal.cards[Number(card)]) === Number(tapped)) break;
    setup = deal();
  }
  return setup;
}

/** Makes a tap from before the script the first flip, if this is the board that was painted. */
export function takeEarlyTap(game: Game): void {
  const tapped = tappedCard();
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
