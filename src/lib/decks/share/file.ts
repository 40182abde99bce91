import * as v from 'valibot';
import { MIN_PAIRS } from '../../game/sizes';
import { isKnownVersion, isNewer, isObject } from '../../storage/format';
import { contentSchema, LIMITS, versionFor, type DeckContent } from '../model';
import { contentOf, reachOfContent } from '../own';

const HEADER = { format: 'memory-match-deck', version: 3 };

export type DeckFault =
  | { fault: 'notADeck' | 'newerDeck' | 'damagedDeck' | 'tooManyPairs' | 'tooFewPairs' }
  | { fault: 'badPair'; number: number };

export type DeckReading = { content: DeckContent } | DeckFault;

export function deckFileText(content: DeckContent): string {
  return JSON.stringify({ ...HEADER, version: versionFor(content), ...contentOf(content) });
}

export function isDeckFile(data: unknown): data is Record<string, unknown> {
  return isObject(data) && data.format === HEADER.format;
}

/** All or nothing: a deck from someone else is never quietly shortened. */
export function readDeckContent(data: unknown): DeckReading {
  if (!isObject(data) || !Array.isArray(data.pairs)) return { fault: 'damagedDeck' };
  if (data.pairs.length > LIMITS.pairs) return { fault: 'tooManyPairs' };
  if (data.pairs.length < MIN_PAIRS) return { fault: 'tooFewPairs' };
  const result = v.safeParse(contentSchema, data, { abortEarly: true });
  if (!result.success) {
    const [field, index] = result.issues[0].path?.map(({ key }) => key) ?? [];
    return field === 'pairs'
      ? { fault: 'badPair', number: Number(index) + 1 }
      : { fault: 'damagedDeck' };
  }
  const content = result.output;
  return reachOfContent(content).capacity < MIN_PAIRS ? { fault: 'tooFewPairs' } : { content };
}

/** Takes the parsed JSON of a deck file. */
export function readDeckFile(data: unknown): DeckReading {
  if (!isDeckFile(data)) return { fault: 'notADeck' };
  if (isNewer(HEADER, data)) return { fault: 'newerDeck' };
  return isKnownVersion(HEADER, data) ? readDeckContent(data) : { fault: 'damagedDeck' };
}
