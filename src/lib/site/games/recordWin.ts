import { boardKey } from '../../decks/deck';
import { pairCount } from '../../game/deal';
import { hintCount, movesOf, type GameLog } from '../../game/log';
import {
  recordsBroken,
  resultOf,
  setsRecords,
  starsInReach,
  type Result,
} from '../../game/scoring';
import { pairsBySeat, tallied } from '../../game/seats';
import { isSolo, type Table } from '../../game/table';
import { summaryOf } from '../../learning/summary';
import { dailyFormat } from '../../storage/daily';
import { historyFormat, readHistory, withGame } from '../../storage/history';
import { mergeRecords, readRecords } from '../../storage/records';
import { local } from '../shell/stores';
import type { SiteSetup } from './foundDeck';
import { games } from './games';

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

/** Counts a won game once, in whichever tab it ends first. Gives the records that it has broken. */
export function recordWin(log: Table, { game, deck, learnFrom }: SiteSetup): (keyof Result)[] {
  const { seats } = log.deal;
  const wins = tallied(games.winsOf(seats) ?? [], pairsBySeat(log.owners, seats));
  if (!games.finish(game.id, isSolo(log) ? undefined : { seats, wins }) || !isSolo(log)) return [];
  learnFrom?.(log, deck);
  if (game.practice) return [];
  if (game.daily) recordDaily(log, game.daily, game.isRetry);
  const key = boardKey(log.deal.deck, pairCount(log.deal));
  const result = resultOf(log);
  const broken = setsRecords(log) ? recordsBroken(result, readRecords(local)[key]) : [];
  if (broken.length) mergeRecords(local, { [key]: result });
  local.write(historyFormat, withGame(readHistory(local), summaryOf(log, key, Date.now())));
  return broken;
}
