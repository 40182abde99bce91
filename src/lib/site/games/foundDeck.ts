import type { Deck } from '../../decks/deck';
import type { WonGame } from '../../learning/answers';
import type { Picker, Setup, Wish } from '../../play/dealing';

export interface FoundDeck {
  deck: Deck;
  /** Where the deck has been edited since the deal: the one to deal from next. */
  editedDeck?: Deck;
  /** Where an unseeded deal is not left to chance. */
  pick?: Picker;
  /** Comes with every deck that there is something to learn from. */
  learner?: {
    /** The only pairs to deal, in a practice game or on a board of "Today's words". */
    practiceFor(deck: Deck, wish: Wish): number[] | undefined;
    learnFrom(won: WonGame): void;
  };
}

export type SiteSetup = Setup & FoundDeck;
