// Finds own, shared and ready decks. A game with a built-in picture deck never loads this module.
// A `find` function resolves to undefined if there is no such deck, and rejects if loading fails.
import '$lib/decks/ready/motifs.css';
import { getDeckKind } from '$lib/decks/kind';
import type { Deck } from '$lib/decks/deck';
import { canFitInLink, createPlayableDeck } from '$lib/decks/ownDeck';
import { limitCandidates } from '$lib/decks/pairRange';
import { readReadyDeckLink, getReadyDeckId, isReadyDeckName } from '$lib/decks/ready/ids';
import { resolveReceivedDeck } from '$lib/decks/received';
import { packDeck, unpackDeck } from '$lib/decks/deckLink';
import { shortenValue, type DealLink } from '$lib/session/link';
import { readDealtDeck, storeDealtDeck } from '$lib/features/my-decks/dealtDecks';
import { readDeck, tryListDecks } from '$lib/features/my-decks/deckStore';
import type { OwnDeck } from '$lib/decks/schema';
import { GameStore } from '$lib/session/gameStore';
import { listPlayerStores } from '$lib/features/players/roster';
import type { SavedGame } from '$lib/session/savedGame';
import { translator } from '$lib/i18n/siteTranslator.svelte';
import { loadScheduler, type Scheduler } from '$lib/features/practice/scheduler';
import { formatUnnamedPicture } from '$lib/decks/names';
import { loadDeckPictures } from '$lib/decks/loadLibrary';
import { notices } from '$lib/ui/notices.svelte';
import { loadReadyDeck, getReadyDeckLink } from '$lib/decks/ready/load';
import { local, tab } from '$lib/features/players/stores';
import type { LoadedGame, PairPicker } from '$lib/session/dealing';

/** These decks have faces other than drawings. Exporting the views here saves a later request. */
export { faceViews } from '$lib/board/faces/views';

export interface FoundDeck {
  deck: Deck;
  /** The latest revision, if the deck was edited after the deal. The next game uses it. */
  editedDeck?: Deck;
  pick?: PairPicker;
  /** Chooses pairs by the player's practice schedule. Built-in picture decks have none. */
  scheduler?: Scheduler;
  /** Only an own deck can be played in part. The function comes with it, to keep the first load small. */
  limitCandidates?: typeof limitCandidates;
}

export type SiteLoadedGame = LoadedGame & FoundDeck;
export type DeckRequest = DealLink & { deck: string };

async function loadOwnDeck(own: OwnDeck, editedDeck?: Deck): Promise<FoundDeck> {
  const deck = await loadDeckPictures(createPlayableDeck(own, formatUnnamedPicture));
  return { deck, editedDeck, limitCandidates, scheduler: await loadScheduler(deck.id) };
}

async function findOtherDeck(id: string): Promise<FoundDeck | undefined> {
  const kind = getDeckKind(id);
  if (kind === 'ready')
    return { deck: await loadReadyDeck(id), scheduler: await loadScheduler(id) };
  const own = kind === 'own' || kind === 'shared' ? await readDeck(id) : undefined;
  return own && loadOwnDeck(own);
}

export async function findLinkedDeck(link: DeckRequest): Promise<FoundDeck | undefined> {
  if (link.packedDeck !== undefined) {
    const unpacked = await unpackDeck(link.packedDeck);
    if ('error' in unpacked) return void notices.add(unpacked.error);
    return loadOwnDeck(resolveReceivedDeck(unpacked.content, await tryListDecks()).own);
  }
  // A link names a ready deck by its name and parameters. Its id is not accepted there.
  if (getDeckKind(link.deck) === 'ready') return undefined;
  if (!isReadyDeckName(link.deck)) return findOtherDeck(link.deck);
  const { ready, errors } = readReadyDeckLink(link, translator.language);
  for (const { key, values } of errors) {
    notices.add(key, { ...values, ...shortenValue(values.value) });
  }
  return findOtherDeck(getReadyDeckId(ready));
}

/** Finds the deck of a saved game, even if it was edited or deleted since, or never stored. */
export async function findDealtDeck(game: SavedGame): Promise<FoundDeck | undefined> {
  const { deal, revision, packedDeck } = game;
  const unpacked = packedDeck && (await unpackDeck(packedDeck));
  if (unpacked && 'content' in unpacked) {
    return loadOwnDeck({ ...unpacked.content, id: deal.deck, revision });
  }
  const kind = getDeckKind(deal.deck);
  const latest = await findOtherDeck(deal.deck);
  if (kind === 'ready' || latest?.deck.own?.revision === revision) return latest;
  // An unplayed game has no copy of its deck, except for a shared deck that version 1 stored.
  if (!game.entries.length && kind !== 'shared') return latest;
  const dealt = await readDealtDeck(game);
  return dealt ? loadOwnDeck(dealt, latest?.deck) : latest;
}

/** Stores a copy of `own`, if given, and deletes the copies that no player's saved game needs. */
export function saveDealtDeck(own?: OwnDeck): Promise<void> {
  const games = listPlayerStores(local).flatMap((store) =>
    new GameStore(store, tab).listUnfinished(),
  );
  return storeDealtDeck(own, games);
}

/** Returns the link parameters that identify or hold this deck, or undefined if it is too large. */
export async function createDeckLinkParts({ id, own }: Deck): Promise<DealLink | undefined> {
  if (!own) return getReadyDeckLink(id);
  return canFitInLink(own) ? { packedDeck: await packDeck(own) } : undefined;
}
