import type { gameTexts } from '$messages/game';
import { matchesInARow } from '$lib/game/log';
import { isComputersTurn, type GameState } from '$lib/game/state';
import { isPlayingSafe } from '$lib/game/computerStrategy';
import type { Player } from './seatAppearance';
import type { KeyOf, Translate } from '$lib/i18n/translate';
import type { Rewording, StatusKey } from './status';

type Key = KeyOf<typeof gameTexts>;

function turnKey(key: StatusKey, table: GameState): Key | undefined {
  const isComputer = isComputersTurn(table);
  const keys: Partial<Record<StatusKey, Key | undefined>> = {
    pickCard: isComputer ? 'computerMoves' : 'turn',
    pickTwin: isComputer ? 'computerMoves' : undefined,
    match: 'turnAgain',
    miss: isPlayingSafe(table) ? 'playingSafe' : 'turnMissed',
  };
  return keys[key];
}

const CALM: Partial<Record<Key | StatusKey, Key>> = {
  miss: 'calmMiss',
  turnMissed: 'calmMiss',
  missWaits: 'calmMissWaits',
};

/** The status line counts matches in a row and says whose turn it is. In calm mode it encourages. */
export function tableWording(
  players: readonly Player[],
  isCalm: boolean,
  t: Translate<Key>,
): Rewording {
  return (key, table) => {
    const name = players[table.turn]?.name;
    const count = key === 'match' && !isCalm ? matchesInARow(table) : 0;
    if (count > 1) return t(name ? 'turnInARow' : 'inARow', { count, name });
    const turn = players.length ? turnKey(key, table) : undefined;
    const own = (isCalm && CALM[turn ?? key]) || turn;
    return own && t(own, { name });
  };
}
