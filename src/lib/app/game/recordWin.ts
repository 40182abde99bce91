import { boardKey } from '$lib/decks/deck';
import { pairCount } from '$lib/game/deal';
import { hintCount, movesOf, type GameLog } from '$lib/game/log';
import { recordsBroken, resultOf, setsRecords, starsInReach, type Result } from '$lib/game/scoring';
import { pairsBySeat, tallied } from '$lib/game/seats';
import { isSolo, type GameState } from '$lib/game/state';
import { summaryOf } from '$lib/features/progress/summary';
import { awardSticker, type Award } from '$lib/features/album/album';
import { dailyFormat } from '$lib/features/challenges/dailyFormat';
import { rememberResult, sharedResult } from '$lib/features/challenges/firstResults';
import { historyFormat, readHistory, withGame } from '$lib/features/progress/history';
import { mergeRecords, readRecords } from '$lib/features/progress/records';
import { findPlayer, readRoster } from '$lib/features/players/roster';
import type { SavedGame } from '$lib/session/savedGame';
import { nameOf } from '$lib/features/players/names';
import { players } from '$lib/features/players/players.svelte';
import { local } from '$lib/features/players/stores';
import type { SiteSetup } from './foundDeck';
import { games } from './games';

export interface NewSticker extends Award {
  /** Whose it is, where several players have earned one. */
  name?: string;
}

export interface Winnings {
  brokenRecords: (keyof Result)[];
  stickers: NewSticker[];
}

/** The first attempt counts. A second try stands in only for one that was never finished. */
function recordDaily(log: GameLog, date: string, isRetry: boolean | undefined): void {
  const days = local.read(dailyFormat)?.days ?? {};
  if (days[date] && (isRetry || !days[date].isRetry)) return;
  const result = {
    ...resultOf(log),
    hints: hintCount(log),
    stars: starsInReach(log),
    matches: movesOf(log)
      .map(({ isMatch }) => Number(isMatch))
      .join(''),
    isRetry,
    hasLooked: Boolean(log.deal.look),
  };
  local.write(dailyFormat, { days: { ...days, [date]: result } });
}

/** Gives the records that the game has broken. */
function recordSolo(log: GameState, { game, deck, learner }: SiteSetup): (keyof Result)[] {
  learner?.learnFrom({ log, deck, at: Date.now(), isDue: game.isDue });
  if (game.practice) return [];
  if (game.daily) recordDaily(log, game.daily, game.isRetry);
  if (!log.deal.ranked) rememberResult(local, log.deal, sharedResult(log, game.isRetry));
  const key = boardKey(log.deal.deck, pairCount(log.deal));
  const result = resultOf(log);
  const broken = setsRecords(log) ? recordsBroken(result, readRecords(local)[key]) : [];
  if (broken.length) mergeRecords(local, { [key]: result });
  local.write(historyFormat, withGame(readHistory(local), summaryOf(log, key, Date.now())));
  return broken;
}

/** One for each named player at the table. Guests have no album. */
function awardStickers({ deal, seated = [] }: SavedGame): NewSticker[] {
  const others = seated.flatMap((id) => findPlayer(readRoster(local), id) ?? []);
  const named = [players.current, ...others];
  return named.flatMap((player, seat) => {
    const award = awardSticker(seat ? local.of(player.id) : local, deal);
    return award ? { ...award, name: named.length > 1 ? nameOf(player) : undefined } : [];
  });
}

/** Counts a won game once, in whichever tab it ends first. */
export function recordWin(log: GameState, setup: SiteSetup): Winnings | undefined {
  const { seats } = log.deal;
  const { id, seated } = setup.game;
  const wins = tallied(games.winsOf(seats, seated) ?? [], pairsBySeat(log.owners, seats));
  if (!games.finish(id, isSolo(log) ? undefined : { seats, seated, wins })) return undefined;
  return {
    brokenRecords: isSolo(log) ? recordSolo(log, setup) : [],
    stickers: awardStickers(setup.game),
  };
}
