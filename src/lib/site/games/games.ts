import { GameStore } from '../../storage/gameStore';
import { local, tab } from '../shell/stores';

export const games = new GameStore(local, tab);
