import { reachOfPairs } from '../decks/own';
import { deckFileText } from '../decks/share/file';
import { newSeed } from '../game/random';
import { MIN_PAIRS } from '../game/sizes';
import type { DeckStore } from '../storage/deckStore';
import { clipped, LIMITS, type DeckContent, type OwnDeck } from '../decks/model';

export type SaveFault = 'needPairs' | 'overLimit' | 'overSize' | 'listTooLarge' | 'saveFailed';

/** The stored deck that a draft goes on from. */
export type Origin = Pick<OwnDeck, 'id' | 'revision'>;

/** "Pets" gives "Pets (2)", and that gives "Pets (3)". */
export function nextName(name: string): string {
  const [, stem, number = 1] = /^(.*?)(?: \((\d{1,6})\))?$/s.exec(name)!;
  const ending = ` (${Number(number) + 1})`;
  return clipped(stem, LIMITS.nameLength - ending.length) + ending;
}

/** Where the origin has been changed or deleted meanwhile, the content becomes a new deck. */
export async function saveDeck(
  deckStore: DeckStore,
  content: DeckContent,
  origin: Origin | undefined,
): Promise<OwnDeck | SaveFault> {
  if (reachOfPairs(content.pairs).capacity < MIN_PAIRS) return 'needPairs';
  if (new Blob([deckFileText(content)]).size > LIMITS.deckFileBytes) return 'overSize';
  // A clock can stand still or be put back.
  const revision = Math.max(Date.now(), (origin?.revision ?? 0) + 1);
  const deck = { id: origin?.id ?? `own-${newSeed()}`, revision, ...content };
  const outcome = await deckStore.put(deck, origin?.revision);
  if (outcome !== 'conflict' || !origin) return outcome === 'saved' ? deck : 'saveFailed';
  const isNamesake = (await deckStore.get(origin.id))?.name === content.name;
  const name = isNamesake ? nextName(content.name) : content.name;
  return saveDeck(deckStore, { ...content, name }, undefined);
}
