import type { Deck } from '$lib/decks/deck';
import type { WonGame } from '$lib/features/practice/answers';
import type { Picker, LoadedGame, DealOptions } from '$lib/session/dealing';

export interface FoundDeck {
  deck: Deck;
  /** Where the deck has been edited since the deal: the one to deal from next. */
  editedDeck?: Deck;
  /** Where an unseeded deal is not left to chance. */
  pick?: Picker;
  /** Comes with every deck that there is something to learn from. */
  learner?: {
    /** The only pairs to deal, in a practice game or on a board of "Today's words". */
    practiceFor(deck: Deck, wish: DealOptions): number[] | undefined;
    learnFrom(won: WonGame): void;
  };
}

export type SiteSetup = LoadedGame & FoundDeck;
