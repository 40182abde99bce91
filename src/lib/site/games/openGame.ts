import { isBuiltIn } from '../../decks/faces/builtIn';
import { today } from '../../play/daily';
import { fits, likewise, replacedBy } from '../../play/dealing';
import { readLink, type DealLink } from '../../play/link';
import { isUnderWay } from '../../storage/gameStore';
import type { SavedGame } from '../../storage/savedGame';
import { notices } from '../shell/notices.svelte';
import { settings } from '../shell/settings.svelte';
import { findDeck } from './findDeck';
import type { FoundDeck, SiteSetup } from './foundDeck';
import { games } from './games';
import { dealLinked } from './linkedGame';
import { dealOnSite, dealUsual, followsSettings, standsApart } from './usualGame';

async function deckOf(game: SavedGame): Promise<FoundDeck | undefined> {
  const { deck } = game.deal;
  return isBuiltIn(deck) ? findDeck(deck) : (await import('./otherDecks')).findAsDealt(game);
}

async function resume(game: SavedGame): Promise<SiteSetup | undefined> {
  const found = await deckOf(game);
  if (found && fits(game, found.deck) && (isUnderWay(game) || !found.editedDeck))
    return { ...found, game };
  if (isUnderWay(game)) notices.add('gameLost');
  return found && dealOnSite(found, { ...likewise(game), practice: undefined });
}

/** The unfinished game that a link means: one by its id, or the first attempt at today's deal. */
function meantBy({ game, isDaily }: DealLink): SavedGame | undefined {
  return games
    .unfinished()
    .findLast(({ id, daily }) => id === game || (isDaily && daily === today()));
}

/** The tab's game, unless the settings have moved on since or another tab has finished it. */
async function goOn(game: SavedGame): Promise<SiteSetup | undefined> {
  const { outdated } = games;
  const isStale = !isUnderWay(game) && !game.isFromLink && !followsSettings(game);
  if (outdated === 'choices' || isStale || (outdated && !game.isFromLink)) return undefined;
  if (!outdated && !games.isFinished(game.id)) return resume(game);
  const found = await deckOf(game);
  const size = outdated ? settings.current.size : game.size;
  return (
    found &&
    dealOnSite(found, { ...likewise(game), size, practice: undefined, replaced: replacedBy(game) })
  );
}

/** Today's deal is asked for like a new game, so it brings its options and offers Undo. */
function takenUp(game: SavedGame, link: DealLink, current: SavedGame | undefined): SavedGame {
  if (!link.isDaily) return { ...game, replaced: undefined };
  const replaced = current && current.id !== game.id ? replacedBy(current) : undefined;
  return { ...game, options: { ...game.options, ...link.options }, replaced };
}

/**
 * What is asked for or else what the address asks for; else the tab's game; else a new one.
 * Rejects where a file or the database fails, and has then changed nothing.
 */
export async function openGame(request: DealLink | undefined): Promise<SiteSetup> {
  const asked = request ? { link: request, faults: [] } : readLink(new URL(location.href));
  const current = games.current();
  const meant = asked && meantBy(asked.link);
  const linked = meant
    ? await resume(takenUp(meant, asked.link, current))
    : asked && !asked.link.game && (await dealLinked(asked.link, asked.faults, current));
  const setup = linked || (current && (await goOn(current))) || (await dealUsual(current));
  const { game } = setup;
  // A game from version 1 does not say where it came from.
  const isFromLink = game.isFromLink && standsApart(game);
  return { ...setup, game: { ...game, isFromLink, wins: games.winsOf(game.deal.seats) } };
}
