// Opens the game that plan.ts has chosen: finds its deck, and then resumes or deals.
import { DEFAULT_DECK, isBuiltIn } from '$lib/decks/builtIn';
import { loadBuiltInDeck } from '$lib/decks/loadBuiltIn';
import { countPairs } from '$lib/game/deal';
import { getBoardSize } from '$lib/game/sizes';
import { getToday, dailyFormat } from '$lib/features/challenges/daily';
import { dealGame, matchesDeck, copyDealOptions, type DealOptions } from '$lib/session/dealing';
import { shortenValue, readLink, type DealLink, type LinkError } from '$lib/session/link';
import { planGame, planFromSettings, differsFromSettings, type Plan } from './plan';
import { findFirstResult } from '$lib/features/challenges/firstResults';
import { readLevelProgress } from '$lib/features/levels/progress';
import { isUnderWay } from '$lib/session/gameStore';
import type { SavedGame } from '$lib/session/savedGame';
import { listSeatedIds } from '$lib/features/players/roster';
import { notices } from '$lib/ui/notices.svelte';
import { players } from '$lib/features/players/players.svelte';
import { settings } from '$lib/features/players/settings.svelte';
import { local } from '$lib/features/players/stores';
import type { DeckRequest, FoundDeck, SiteLoadedGame } from './otherDecks';
import { takeFirstDeal } from './firstVisit';
import { gameStore } from './savedGames';

const importLevels = (): Promise<typeof import('$lib/features/levels/loadLevel')> =>
  import('$lib/features/levels/loadLevel');

async function findRequestedDeck(request: DeckRequest): Promise<FoundDeck | undefined> {
  const { deck, words, packedDeck } = request;
  if (isBuiltIn(deck) && !words && packedDeck === undefined)
    return { deck: await loadBuiltInDeck(deck) };
  return (await import('./otherDecks')).findLinkedDeck(request);
}

async function findSavedGameDeck(game: SavedGame): Promise<FoundDeck | undefined> {
  if (isBuiltIn(game.deal.deck)) return findRequestedDeck({ deck: game.deal.deck });
  if (game.level) return { deck: await (await importLevels()).loadLevelDeck(game.deal.deck) };
  return (await import('./otherDecks')).findDealtDeck(game);
}

/** Deals a game, applying the player's calm mode, reveal mode and practice schedule. */
export function dealForPlayer(
  { deck, editedDeck, pick, scheduler, limitCandidates }: FoundDeck,
  dealOptions: DealOptions,
): SiteLoadedGame {
  if (dealOptions.level) {
    const isCalm = dealOptions.options?.calm ?? settings.current.calm;
    return dealGame(deck, { ...dealOptions, hasHearts: !isCalm });
  }
  // A practice game lists its pairs by their indexes in the deck as it was before the edit.
  const latest = (!dealOptions.practice && editedDeck) || deck;
  // A game with a result to beat ignores the player's reveal mode, so that the results compare.
  const look =
    dealOptions.options?.look ??
    latest.revealMode ??
    (dealOptions.rival ? undefined : settings.current.look);
  const practice = scheduler
    ? scheduler.listPracticePairs(latest, dealOptions)
    : dealOptions.practice;
  const part = limitCandidates?.(latest, dealOptions.options?.pairs) ?? latest;
  const { game } = dealGame(part, { ...dealOptions, look, practice }, pick ?? scheduler?.pick);
  return {
    deck: latest,
    game,
    editedDeck: latest === deck ? editedDeck : undefined,
    pick,
    scheduler,
    limitCandidates,
  };
}

async function resumeGame(game: SavedGame): Promise<SiteLoadedGame | undefined> {
  const found = await findSavedGameDeck(game);
  const isPlayable =
    found && matchesDeck(game, found.deck) && (isUnderWay(game) || !found.editedDeck);
  if (isPlayable) return { ...found, game };
  if (isUnderWay(game)) notices.add('gameLost');
  return found && dealForPlayer(found, { ...copyDealOptions(game), practice: undefined });
}

/** Returns the deck's unfinished board of "Today's words". A new deal would forget its mistakes. */
function findStartedReview(deckId: string, { replaced }: DealOptions): SavedGame | undefined {
  const game = gameStore.listUnfinished().find(({ isDue, deal }) => isDue && deal.deck === deckId);
  return game && { ...game, replaced: replaced === game.id ? undefined : replaced };
}

/** Resolves to undefined if a saved game's deck is gone or a link's deck cannot be read. */
async function runPlan(plan: Plan, link?: DealLink): Promise<SiteLoadedGame | undefined> {
  if (plan.kind === 'resume') return resumeGame(plan.game);
  if (plan.kind === 'level') {
    const { deck, dealOptions } = await (await importLevels()).loadLevel(plan.level);
    return dealForPlayer({ deck }, { ...plan.dealOptions, ...dealOptions });
  }
  if (plan.kind === 'dealAgain') {
    const found = await findSavedGameDeck(plan.game);
    return found && dealForPlayer(found, plan.dealOptions);
  }
  const { from, dealOptions, seenInDecks } = plan;
  const first = takeFirstDeal(from.deck, dealOptions);
  if (first) return dealForPlayer(first.found, first.options);
  let found = await findRequestedDeck(from);
  if (!found && from.packedDeck !== undefined) return undefined;
  if (!found && link?.deck) notices.add('unknownDeck', shortenValue(link.deck));
  found ??= { deck: await loadBuiltInDeck(DEFAULT_DECK) };
  const started = dealOptions.isDue && findStartedReview(found.deck.id, dealOptions);
  if (started) return resumeGame(started);
  const loaded = dealForPlayer(found, dealOptions);
  const { deal } = loaded.game;
  const isKnown = seenInDecks?.includes(deal.deck) || Boolean(findFirstResult(local, deal));
  return { ...loaded, game: { ...loaded.game, isRetry: dealOptions.isRetry || isKnown } };
}

/** Shows a notice for each part of the link that could not be followed. */
function showLinkErrors(link: DealLink, errors: LinkError[], loaded: SiteLoadedGame): void {
  const { game, scheduler } = loaded;
  const { size, isDaily } = link;
  if (link.isDue && scheduler && !game.isDue) notices.add('allForToday');
  for (const { key, value } of errors) notices.add(key, shortenValue(value));
  if (size && size !== 'whole' && !isDaily && countPairs(game.deal) < getBoardSize(size).pairs) {
    notices.add('sizeTooLarge', { value: size.replace('x', '×') });
  }
}

/**
 * Opens the requested game, or else the one that the page's URL asks for. If a file or the database
 * fails, it rejects and has changed nothing.
 */
export async function openGame(request: DealLink | undefined): Promise<SiteLoadedGame> {
  const requested = request ? { link: request, errors: [] } : readLink(new URL(location.href));
  const date = getToday();
  const isDailyDone = Boolean(local.read(dailyFormat)?.days[date]);
  const { lastPassed } = readLevelProgress(local);
  const input = {
    ...gameStore.readAll(),
    settings: settings.current,
    date,
    isDailyDone,
    lastPassed,
  };
  const linked = requested && (await runPlan(planGame(requested.link, input), requested.link));
  if (linked && !requested.link.game) showLinkErrors(requested.link, requested.errors, linked);
  const loaded =
    linked ??
    (await runPlan(planGame(undefined, input))) ??
    (await runPlan(planFromSettings(input.settings)))!;
  const { game } = loaded;
  const isFromLink = game.isFromLink && differsFromSettings(game, input.settings);
  const { seats } = game.deal;
  const friends = game.options?.whiteboard
    ? 0
    : seats.filter((seat) => seat === 'person').length - 1;
  const seated = game.seated ?? listSeatedIds(players.current.id, players.roster).slice(0, friends);
  return {
    ...loaded,
    game: { ...game, isFromLink, seated, wins: gameStore.getWins(seats, seated) },
  };
}
