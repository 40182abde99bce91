import { getBoardKey } from '$lib/decks/deck';
import { countPairs } from '$lib/game/deal';
import { countHints, listMoves, type GameLog } from '$lib/game/log';
import {
  listBrokenRecords,
  getResult,
  canSetRecords,
  getReachableStars,
  type GameResult,
} from '$lib/game/scoring';
import { countPairsBySeat, addWin } from '$lib/game/seats';
import { isSolo, type GameState } from '$lib/game/state';
import {
  countGame,
  summarizeGame,
  historyFormat,
  readHistory,
  addToHistory,
} from '$lib/features/progress/history';
import { awardSticker, type AwardedSticker } from '$lib/features/album/album';
import { dailyFormat } from '$lib/features/challenges/daily';
import {
  findFirstResult,
  saveFirstResult,
  createSharedResult,
} from '$lib/features/challenges/firstResults';
import { saveRecords, readRecords } from '$lib/features/progress/records';
import { findPlayer, readRoster } from '$lib/features/players/roster';
import { getLevelBoardKey, recordLevelLoss, recordLevelPass } from '$lib/features/levels/progress';
import type { SavedGame } from '$lib/session/savedGame';
import type { LocalStore } from '$lib/storage/localStore';
import { local } from '$lib/features/players/stores';
import type { SiteLoadedGame } from './otherDecks';
import { gameStore } from './savedGames';

export interface Rewards {
  brokenRecords: (keyof GameResult)[];
  stickers: AwardedSticker[];
}

/** The first attempt counts. A retry is stored only while no first attempt has been finished. */
function recordDaily(log: GameLog, date: string, isRetry: boolean | undefined): void {
  const days = local.read(dailyFormat)?.days ?? {};
  if (days[date] && (isRetry || !days[date].isRetry)) return;
  const result = {
    ...getResult(log),
    hints: countHints(log),
    stars: getReachableStars(log),
    matches: listMoves(log)
      .map(({ isMatch }) => Number(isMatch))
      .join(''),
    isRetry,
    hasLooked: Boolean(log.deal.look),
  };
  local.write(dailyFormat, { days: { ...days, [date]: result } });
}

/** A level counts in the history, but sets no record. A calm pass earns no stars. */
function recordLevel(log: GameLog, level: number): void {
  recordLevelPass(local, level, log.deal.hasHearts ? getReachableStars(log) : 0);
  const game = summarizeGame(log, getLevelBoardKey(log.deal), Date.now());
  local.write(historyFormat, addToHistory(readHistory(local), game));
}

/** Returns the records that the game has broken. */
function recordSolo(
  log: GameState,
  { game, deck, scheduler }: SiteLoadedGame,
): (keyof GameResult)[] {
  scheduler?.recordWin({ log, deck, at: Date.now(), isDue: game.isDue });
  if (game.practice) return [];
  // The player may have won the same deal in another tab, or from a link with its seed.
  const isRetry = game.isRetry || Boolean(!log.deal.ranked && findFirstResult(local, log.deal));
  if (game.daily) recordDaily(log, game.daily, game.isRetry);
  if (!log.deal.ranked) saveFirstResult(local, log.deal, createSharedResult(log, game.isRetry));
  const key = getBoardKey(log.deal.deck, countPairs(log.deal), log.deal.twoBacks);
  const result = getResult(log);
  const isEligible = canSetRecords(log, { daily: game.daily, isRetry });
  const broken = isEligible ? listBrokenRecords(result, readRecords(local)[key]) : [];
  if (isEligible) saveRecords(local, { [key]: result });
  const summary = summarizeGame(log, key, Date.now(), isRetry);
  local.write(historyFormat, addToHistory(readHistory(local), summary));
  return broken;
}

/** Returns the store of the player in each seat. A guest, a team or the computer has none. */
function listSeatStores({ seated = [], options }: SavedGame): (LocalStore | undefined)[] {
  if (options?.whiteboard) return [];
  return [local, ...seated.map((id) => findPlayer(readRoster(local), id) && local.withOwner(id))];
}

/** Counts a game with several seats for each player in it. */
function recordTogether({ deal, owners }: GameState, game: SavedGame): void {
  const key = getBoardKey(deal.deck, countPairs(deal), deal.twoBacks);
  const wins = addWin([], countPairsBySeat(owners, deal.seats));
  for (const [seat, store] of listSeatStores(game).entries()) {
    store?.write(historyFormat, countGame(readHistory(store), key, wins[seat] > 0));
  }
}

/** Awards a sticker to each player in the game. */
function awardStickers(game: SavedGame): AwardedSticker[] {
  return listSeatStores(game).flatMap((store, seat) => {
    const award = store && awardSticker(store, game.deal);
    return award ? { ...award, seat } : [];
  });
}

/** Ends the saved game of a lost level, so that it cannot be continued. */
export function recordLoss({ id }: SavedGame): void {
  if (gameStore.finish(id)) recordLevelLoss(local);
}

/** Stores the results of a won game. Returns undefined if another tab has already done so. */
export function recordWin(log: GameState, loaded: SiteLoadedGame): Rewards | undefined {
  const { seats } = log.deal;
  const { id, seated, level } = loaded.game;
  const wins = addWin(gameStore.getWins(seats, seated) ?? [], countPairsBySeat(log.owners, seats));
  if (!gameStore.finish(id, isSolo(log) ? undefined : { seats, seated, wins })) return undefined;
  if (level) recordLevel(log, level);
  if (!isSolo(log)) recordTogether(log, loaded.game);
  return {
    brokenRecords: isSolo(log) && !level ? recordSolo(log, loaded) : [],
    stickers: awardStickers(loaded.game),
  };
}
