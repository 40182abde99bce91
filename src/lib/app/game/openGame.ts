// Carries out the plan of play/plan.ts: finds the deck, and resumes or deals.
import { pairCount } from '$lib/game/deal';
import { getBoardSize } from '$lib/game/sizes';
import { today } from '$lib/features/challenges/daily';
import { dealFrom, fits, copyDealOptions, type DealOptions } from '$lib/session/dealing';
import { quoted, readLink, type DealLink, type LinkFault } from '$lib/session/link';
import { planGame, planUsual, differsFromSettings, type Plan, type Situation } from './plan';
import { dailyFormat } from '$lib/features/challenges/dailyFormat';
import { firstResultOn } from '$lib/features/challenges/firstResults';
import { isUnderWay } from '$lib/session/gameStore';
import type { SavedGame } from '$lib/session/savedGame';
import { seatedWith } from '$lib/features/players/seating';
import { DEFAULT_DECK } from '$lib/features/players/settingsFormat';
import { notices } from '$lib/ui/notices.svelte';
import { players } from '$lib/features/players/players.svelte';
import { settings } from '$lib/features/players/settings.svelte';
import { local } from '$lib/features/players/stores';
import { findDeck, findDeckOf, findRequested } from './findDeck';
import { takeFirstDeal } from './firstVisit';
import type { FoundDeck, SiteSetup } from './foundDeck';
import { games } from './games';

export function dealOnSite(
  { deck, editedDeck, pick, learner }: FoundDeck,
  wish: DealOptions,
): SiteSetup {
  // A practice game names its pairs by their place in the deck as it was dealt.
  const latest = (!wish.practice && editedDeck) || deck;
  // Whoever takes on a friend plays as the friend did.
  const look =
    wish.options?.look ?? latest.look ?? (wish.rival ? undefined : settings.current.look);
  const practice = learner ? learner.practiceFor(latest, wish) : wish.practice;
  const setup = dealFrom(latest, { ...wish, look, practice }, pick);
  return { ...setup, editedDeck: latest === deck ? editedDeck : undefined, pick, learner };
}

async function resume(game: SavedGame): Promise<SiteSetup | undefined> {
  const found = await findDeckOf(game);
  const isPlayable = found && fits(game, found.deck) && (isUnderWay(game) || !found.editedDeck);
  if (isPlayable) return { ...found, game };
  if (isUnderWay(game)) notices.add('gameLost');
  return found && dealOnSite(found, { ...copyDealOptions(game), practice: undefined });
}

/** Undefined where the deck of a saved game is gone, or that of a link cannot be read. */
async function carryOut(plan: Plan, link?: DealLink): Promise<SiteSetup | undefined> {
  if (plan.kind === 'resume') return resume(plan.game);
  if (plan.kind === 'dealAgain') {
    const found = await findDeckOf(plan.game);
    return found && dealOnSite(found, plan.wish);
  }
  const { from, wish, metIn } = plan;
  const first = takeFirstDeal(from.deck, wish);
  if (first) return dealOnSite(first.found, first.wish);
  let found = await findRequested(from);
  if (!found && from.packedDeck !== undefined) return undefined;
  if (!found && link?.deck) notices.add('unknownDeck', quoted(link.deck));
  found ??= (await findDeck(DEFAULT_DECK))!;
  const setup = dealOnSite(found, wish);
  const { deal } = setup.game;
  const isKnown = metIn?.includes(deal.deck) || Boolean(firstResultOn(local, deal));
  return { ...setup, game: { ...setup.game, isRetry: wish.isRetry || isKnown } };
}

/** Tells what of a link could not be followed. */
function tellFaults(link: DealLink, faults: LinkFault[], { game, learner }: SiteSetup): void {
  const { size, isDaily } = link;
  if (link.isDue && learner && !game.isDue) notices.add('allForToday');
  for (const { fault, value } of faults) notices.add(fault, quoted(value));
  if (size && size !== 'whole' && !isDaily && pairCount(game.deal) < getBoardSize(size).pairs) {
    notices.add('sizeTooLarge', { value: size.replace('x', '×') });
  }
}

function situationNow(): Situation {
  const date = today();
  const isDailyDone = Boolean(local.read(dailyFormat)?.days[date]);
  return { ...games.stored(), settings: settings.current, date, isDailyDone };
}

/**
 * Opens what is requested, or else what the address asks for. Rejects where a file or the database
 * fails, and has then changed nothing.
 */
export async function openGame(request: DealLink | undefined): Promise<SiteSetup> {
  const asked = request ? { link: request, faults: [] } : readLink(new URL(location.href));
  const situation = situationNow();
  const linked = asked && (await carryOut(planGame(asked.link, situation), asked.link));
  if (linked && !asked.link.game) tellFaults(asked.link, asked.faults, linked);
  const setup =
    linked ??
    (await carryOut(planGame(undefined, situation))) ??
    (await carryOut(planUsual(situation.settings)))!;
  const { game } = setup;
  const isFromLink = game.isFromLink && differsFromSettings(game, situation.settings);
  const { seats } = game.deal;
  const friends = seats.filter((seat) => seat === 'person').length - 1;
  const seated = game.seated ?? seatedWith(players.current.id, players.roster).slice(0, friends);
  return { ...setup, game: { ...game, isFromLink, seated, wins: games.winsOf(seats, seated) } };
}
