// Own, shared and ready decks. A game with a built-in picture deck never loads this.
import { loadRichFaces } from '$lib/board/faces/load.svelte';
import type { Deck } from '$lib/decks/deck';
import { fitsLink, playableDeck } from '$lib/decks/own';
import { answerTo, idOf, isReadyDeck, type ReadyLink } from '$lib/decks/ready/ids';
import { packDeck, unpackDeck } from '$lib/decks/share/deckLink';
import { quoted, type DealLink } from '$lib/session/link';
import { DealtDecks } from '$lib/features/my-decks/dealtDecks';
import { DeckStore } from '$lib/features/my-decks/deckStore';
import type { OwnDeck } from '$lib/decks/model';
import { GameStore } from '$lib/session/gameStore';
import { storesOfAll } from '$lib/features/players/roster';
import type { SavedGame } from '$lib/session/savedGame';
import { translator } from '$lib/i18n/language.svelte';
import { learnerOf } from '$lib/features/practice/learner';
import { unnamedPicture } from '$lib/decks/names';
import { withPictures } from '$lib/decks/libraryPictures';
import { notices } from '$lib/ui/notices.svelte';
import { loadReadyDeck, readyDeckLink } from '$lib/decks/ready/load';
import { receive } from '$lib/features/my-decks/receivedDecks';
import { local, reportTrouble, tab } from '$lib/features/players/stores';
import type { FoundDeck } from './foundDeck';

function playable(own: OwnDeck): Promise<Deck> {
  return withPictures(playableDeck(own, unnamedPicture));
}

async function found(deck: Promise<Deck>, editedDeck?: Deck): Promise<FoundDeck> {
  const [loaded] = await Promise.all([deck, loadRichFaces()]);
  return { deck: loaded, editedDeck, ...(await learnerOf(loaded.id)) };
}

/** The id of a ready deck, such as `sums:20`, holds all that is needed to make it. */
const isReady = (id: string): boolean => id.includes(':');

export async function findOther(id: string): Promise<FoundDeck | undefined> {
  if (isReady(id)) return found(loadReadyDeck(id));
  const own = /^(own|shared)-/.test(id) ? await new DeckStore(reportTrouble).find(id) : undefined;
  return own && found(playable(own));
}

/** A link names a ready deck by its parts, never by its id. */
export async function findLinked(link: ReadyLink): Promise<FoundDeck | undefined> {
  if (!isReadyDeck(link.deck)) return isReady(link.deck) ? undefined : findOther(link.deck);
  const { ready, faults } = answerTo(link, translator.language);
  for (const { key, values } of faults) notices.add(key, { ...values, ...quoted(values.value) });
  return findOther(idOf(ready));
}

export async function findPacked(packed: string): Promise<FoundDeck | undefined> {
  const received = await receive(packed);
  return 'fault' in received ? void notices.add(received.fault) : found(playable(received.own));
}

/** The deck of a saved game, even if it has been edited or deleted since, or was never kept. */
export async function findAsDealt(game: SavedGame): Promise<FoundDeck | undefined> {
  const { deal, revision, packedDeck } = game;
  const unpacked = packedDeck && (await unpackDeck(packedDeck));
  if (unpacked && 'content' in unpacked) {
    return found(playable({ ...unpacked.content, id: deal.deck, revision }));
  }
  const latest = await findOther(deal.deck);
  if (isReady(deal.deck) || latest?.deck.own?.revision === revision) return latest;
  // An untouched deal does not outlive its deck, unless version 1 kept a shared one for it.
  if (!game.entries.length && !deal.deck.startsWith('shared-')) return latest;
  const dealt = await new DealtDecks(reportTrouble).find(game);
  return dealt ? found(playable(dealt), latest?.deck) : latest;
}

export function keepAsDealt(own?: OwnDeck): Promise<void> {
  const unfinished = storesOfAll(local).flatMap((store) => new GameStore(store, tab).unfinished());
  return new DealtDecks(reportTrouble).keep(own, unfinished);
}

/** How a link names this deck to another device. Undefined where it is too large for one. */
export async function linkPartsOf({ id, own }: Deck): Promise<DealLink | undefined> {
  if (!own) return readyDeckLink(id);
  return fitsLink(own) ? { packedDeck: await packDeck(own) } : undefined;
}
