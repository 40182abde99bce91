import type { Deck } from '../../decks/deck';
import type { GameLog } from '../../game/log';
import type { Picker, Setup } from '../../play/dealing';

export interface FoundDeck {
  deck: Deck;
  /** Where the deck has been edited since the deal: the one to deal from next. */
  editedDeck?: Deck;
  /** Where an unseeded deal is not left to chance. */
  pick?: Picker;
  /** Comes with every deck that there is something to learn from. */
  learnFrom?: (log: GameLog, deck: Deck) => void;
}

export type SiteSetup = Setup & FoundDeck;
