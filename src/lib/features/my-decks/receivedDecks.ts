import { isSameDeck, receivedDeck } from '$lib/decks/own';
import { arrivalOf, correctedCopy } from '$lib/decks/share/arrival';
import { unpackDeck, type LinkFault } from '$lib/decks/share/deckLink';
import { DeckStore, type Outcome } from './deckStore';
import { moveProgress } from '$lib/features/progress/moveProgress';
import type { OwnDeck } from '$lib/decks/model';
import { keepPictures } from '$lib/decks/libraryPictures';
import { settings } from '$lib/features/players/settings.svelte';
import { readRoster } from '$lib/features/players/roster';
import { Schedules } from '$lib/features/practice/schedules';
import { local, reportTrouble } from '$lib/features/players/stores';

/** `copy` is the kept deck that the received one corrects. */
export type Offer = { kind: 'none' | 'keep' } | { kind: 'update'; copy: OwnDeck };

const deckStore = new DeckStore(reportTrouble);

/** The deck of a link. It plays even where the database fails. */
export async function receive(
  packed: string,
): Promise<{ fault: LinkFault } | { own: OwnDeck; isKept: boolean }> {
  const unpacked = await unpackDeck(packed);
  return 'fault' in unpacked ? unpacked : arrivalOf(unpacked.content, await deckStore.list());
}

export async function offerFor(own: OwnDeck): Promise<Offer> {
  if (!own.id.startsWith('shared-')) return { kind: 'none' };
  const kept = await deckStore.list();
  if (kept.some((deck) => deck.id === own.id || isSameDeck(deck, own))) return { kind: 'none' };
  const copy = correctedCopy(own, kept);
  if (!copy) return { kind: 'keep' };
  // A link that an update has replaced is the older one, and must not undo that update.
  const knownIds = await deckStore.knownIds().catch((): string[] => []);
  return knownIds.includes(receivedDeck(own).id) ? { kind: 'keep' } : { kind: 'update', copy };
}

async function handOn(from: string, to: string): Promise<void> {
  for (const { id } of readRoster(local).players) {
    moveProgress(local.of(id), from, to);
    await new Schedules(local, deckStore, id).move(from, to);
  }
}

/** Keeps it and chooses it on the menu. A `copy` that it replaces joins the deleted decks. */
export async function keep(own: OwnDeck, copy?: OwnDeck): Promise<Outcome> {
  const kept = { ...own, revision: Date.now() };
  const outcome = await (copy ? deckStore.replace(copy, kept) : deckStore.add([kept]));
  if (outcome !== 'saved') return outcome;
  if (copy) await handOn(copy.id, own.id);
  void keepPictures([own]);
  settings.change({ deck: own.id });
  return outcome;
}
