import { truncate, LIMITS, type DeckContent, type OwnDeck } from '$lib/decks/schema';
import { getContentCapacity } from '$lib/decks/ownDeck';
import { createSeed } from '$lib/game/random';
import { MIN_PAIRS } from '$lib/game/sizes';
import type { DeckStore } from '$lib/features/my-decks/deckStore';
import { listOf } from './box';
import { deckContent, type Draft } from './draft';
import { faultOf } from './sides';
import type { Message } from './edits';

/** The stored deck that a draft goes on from. */
interface Origin {
  id: string;
  revision: number | undefined;
}

/** Why the draft makes no deck, if it makes none. */
export function saveFaultOf(draft: Draft): Message | undefined {
  const content = deckContent(draft, '');
  const { pairs } = content;
  if (listOf(draft.box).fault || pairs.length > LIMITS.pairs) return { key: 'overLimit' };
  const index = pairs.findIndex(faultOf);
  if (index >= 0) return { key: 'mendFirst', values: { number: index + 1 } };
  if (getContentCapacity(content).capacity < MIN_PAIRS) return { key: 'needPairs' };
}

/** "Pets" gives "Pets (2)", and that gives "Pets (3)". */
function nextName(name: string): string {
  const [, stem, number = 1] = /^(.*?)(?: \((\d{1,6})\))?$/s.exec(name)!;
  const ending = ` (${Number(number) + 1})`;
  return truncate(stem, LIMITS.nameLength - ending.length) + ending;
}

/**
 * Where the origin has been changed or deleted meanwhile, the content becomes a new deck.
 * Rejects where the storage is full or blocked.
 */
export async function saveDeck(
  deckStore: DeckStore,
  content: DeckContent,
  origin: Origin | undefined,
): Promise<OwnDeck> {
  // A clock can stand still or be put back.
  const revision = Math.max(Date.now(), (origin?.revision ?? 0) + 1);
  const deck = { id: origin?.id ?? `own-${createSeed()}`, revision, ...content };
  const outcome = await deckStore.put(deck, origin?.revision);
  if (outcome === 'saved') return deck;
  if (outcome !== 'conflict' || !origin) throw new Error(outcome);
  const isNamesake = (await deckStore.get(origin.id))?.name === content.name;
  const name = isNamesake ? nextName(content.name) : content.name;
  return saveDeck(deckStore, { ...content, name }, undefined);
}
