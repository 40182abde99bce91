import { isBuiltIn } from '../../decks/faces/builtIn';
import { pairCount } from '../../game/deal';
import { DEFAULT_SIZE, levelOf } from '../../game/sizes';
import { dealOfDay, today } from '../../play/daily';
import { replacedBy } from '../../play/dealing';
import type { DealLink, LinkFault } from '../../play/link';
import { dailyFormat } from '../../storage/daily';
import type { SavedGame } from '../../storage/savedGame';
import { DEFAULT_DECK, DEFAULT_SETTINGS, seatsOf } from '../../storage/settings';
import { notices } from '../shell/notices.svelte';
import { settings } from '../shell/settings.svelte';
import { local } from '../shell/stores';
import { findDeck } from './findDeck';
import type { FoundDeck, SiteSetup } from './foundDeck';
import { games } from './games';
import { dealOnSite, standsApart } from './usualGame';

const READY_DECKS = ['letters', 'counting', 'sums', 'times'];
const LONGEST_QUOTE = 24;

const quoted = (value: string): { value: string } => ({
  value: value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value,
});

async function linkedDeck(link: DealLink, usual: string): Promise<FoundDeck | undefined> {
  const { packedDeck, words, deck = words ? DEFAULT_DECK : usual } = link;
  if (packedDeck !== undefined) return (await import('./otherDecks')).findPacked(packedDeck);
  if (READY_DECKS.includes(deck) || (words && isBuiltIn(deck))) {
    return (await import('./otherDecks')).findReady({ ...link, deck });
  }
  const found = deck.includes(':') ? undefined : await findDeck(deck);
  if (!found && link.deck) notices.add('unknownDeck', quoted(link.deck));
  return found ?? findDeck(DEFAULT_DECK);
}

/** Undefined where the link's deck cannot be read. It never changes a setting. */
export async function dealLinked(
  asked: DealLink,
  faults: LinkFault[],
  previous: SavedGame | undefined,
): Promise<SiteSetup | undefined> {
  const daily = asked.isDaily ? today() : undefined;
  const link: DealLink = daily ? { options: asked.options, ...dealOfDay(daily) } : asked;
  const { seed, options, packedDeck, hand } = link;
  // A seed must give everyone the same board, whatever they have set.
  const usual = seed ? DEFAULT_SETTINGS : settings.current;
  const found = await linkedDeck(link, usual.deck);
  if (!found) return undefined;
  for (const { fault, value } of faults) notices.add(fault, quoted(value));

  const namesOwnDeck = found.deck.own && (link.deck || packedDeck);
  const isSizeUnknown = faults.some(({ fault }) => fault === 'unknownSize');
  const size = link.size ?? (isSizeUnknown ? DEFAULT_SIZE : namesOwnDeck ? 'whole' : usual.size);
  const seats = seatsOf({ ...settings.current, company: 'solo', ...link.players });
  const seen = [
    ...games.unfinished(),
    ...(previous?.deal.look || previous?.isRetry ? [previous] : []),
  ];
  const isKnown = seen.some(({ deal }) => deal.seed === seed && deal.deck === found.deck.id);
  const setup = dealOnSite(found, {
    ...{ size, seats, seed, hand, options, packedDeck, daily },
    rival: seats.length === 1 ? link.rival : undefined,
    isRetry: isKnown || Boolean(daily && local.read(dailyFormat)?.days[daily]),
    replaced: previous && replacedBy(previous),
  });

  if (link.size && link.size !== 'whole' && pairCount(setup.game.deal) < levelOf(link.size).pairs) {
    notices.add('sizeTooLarge', { value: link.size.replace('x', '×') });
  }
  return { ...setup, game: { ...setup.game, isFromLink: standsApart(setup.game) } };
}
