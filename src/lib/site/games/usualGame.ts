import { dealFrom, replacedBy, type Wish } from '../../play/dealing';
import type { SavedGame } from '../../storage/savedGame';
import { DEFAULT_DECK, seatsOf } from '../../storage/settings';
import { settings } from '../shell/settings.svelte';
import { findDeck } from './findDeck';
import type { FoundDeck, SiteSetup } from './foundDeck';
import { agreeing, findOpening } from './firstVisit';

export function dealOnSite(
  { deck, editedDeck, pick, learnFrom }: FoundDeck,
  wish: Wish,
): SiteSetup {
  // A practice game names its pairs by their place in the deck as it was dealt.
  const latest = (!wish.practice && editedDeck) || deck;
  // Whoever takes on a friend plays as the friend did.
  const look = wish.options?.look ?? (wish.rival ? undefined : settings.current.look);
  const setup = dealFrom(latest, { ...wish, look }, pick);
  return { ...setup, editedDeck: latest === deck ? editedDeck : undefined, pick, learnFrom };
}

export function followsSettings({ size, deal }: SavedGame): boolean {
  const { current } = settings;
  return (
    size === current.size &&
    deal.deck === current.deck &&
    deal.look === current.look &&
    String(deal.seats) === String(seatsOf(current))
  );
}

/** Whether a game is other than the settings would deal it. */
export function standsApart(game: SavedGame): boolean {
  const hasOptions = Object.keys(game.options ?? {}).length > 0;
  return !game.deal.ranked || Boolean(game.packedDeck) || hasOptions || !followsSettings(game);
}

export async function dealUsual(previous: SavedGame | undefined): Promise<SiteSetup> {
  const { deck, size } = settings.current;
  const found = findOpening() ?? (await findDeck(deck)) ?? (await findDeck(DEFAULT_DECK))!;
  const seats = seatsOf(settings.current);
  const firstSeat = String(previous?.deal.seats) === String(seats) ? previous?.deal.firstSeat : 0;
  const wish = {
    size,
    seats,
    firstSeat,
    replaced: previous && replacedBy(previous),
  };
  return agreeing(() => dealOnSite(found, wish));
}
