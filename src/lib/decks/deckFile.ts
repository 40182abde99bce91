// Reads, checks and writes the files that a deck is exported as. Every old version is still read.
import * as v from 'valibot';
import { MIN_PAIRS } from '../game/sizes';
import { isKnownVersion, isNewer, isObject } from '../storage/format';
import { fromBase64Url } from './linkEncoding';
import { getBothSides, getContentCapacity, getDeckContent, getSideText } from './ownDeck';
import { contentSchema, isTooLong, LIMITS, type DeckContent, type Pair, type Side } from './schema';

const HEADER = { format: 'memory-match-deck', version: 3 };

/** The lowest rate that every browser can decode to. */
const SAMPLE_RATE = 8000;
/** An encoder may add silence to a clip that has the maximum length. */
const SPARE_SECONDS = 0.5;

/** Each error is a message key. `number` counts the pairs from 1. */
type DeckFileError =
  | { error: 'notADeck' | 'newerDeck' | 'damagedDeck' | 'tooManyPairs' | 'tooFewPairs' }
  | { error: 'longDeckName' | 'longInstruction' }
  | { error: 'badPair'; number: number };

export type DeckReadResult = { content: DeckContent } | DeckFileError;

export function writeDeckFile(content: DeckContent): string {
  return JSON.stringify({ ...HEADER, ...getDeckContent(content) });
}

export function isDeckFile(data: unknown): data is Record<string, unknown> {
  return isObject(data) && data.format === HEADER.format;
}

const isLongText = (value: unknown, limit: number): boolean =>
  typeof value === 'string' && isTooLong(value, limit);

/** One bad pair fails the whole deck, so that a deck never loses pairs without notice. */
export function readDeckContent(data: unknown): DeckReadResult {
  if (!isObject(data) || !Array.isArray(data.pairs)) return { error: 'damagedDeck' };
  if (data.pairs.length > LIMITS.pairs) return { error: 'tooManyPairs' };
  if (data.pairs.length < MIN_PAIRS) return { error: 'tooFewPairs' };
  if (isLongText(data.name, LIMITS.nameLength)) return { error: 'longDeckName' };
  if (isLongText(data.instruction, LIMITS.instructionLength)) return { error: 'longInstruction' };
  const result = v.safeParse(contentSchema, data, { abortEarly: true });
  if (!result.success) {
    const [field, index] = result.issues[0].path?.map(({ key }) => key) ?? [];
    return field === 'pairs'
      ? { error: 'badPair', number: Number(index) + 1 }
      : { error: 'damagedDeck' };
  }
  const content = result.output;
  return getContentCapacity(content).capacity < MIN_PAIRS ? { error: 'tooFewPairs' } : { content };
}

/** `data` is the parsed JSON of the file. */
export function readDeckFile(data: unknown): DeckReadResult {
  if (!isDeckFile(data)) return { error: 'notADeck' };
  if (isNewer(HEADER, data)) return { error: 'newerDeck' };
  return isKnownVersion(HEADER, data) ? readDeckContent(data) : { error: 'damagedDeck' };
}

const decodeDataUrl = (url: string): ArrayBuffer => fromBase64Url(url.split(',')[1]).buffer;

/** Rejects if the browser cannot decode the side's photo or sound. */
async function isPlayable(side: Side): Promise<boolean> {
  if (typeof side === 'string') return true;
  if (side.picture) (await createImageBitmap(new Blob([decodeDataUrl(side.picture)]))).close();
  if (!side.sound) return true;
  const audio = new OfflineAudioContext(1, 1, SAMPLE_RATE);
  const clip = await audio.decodeAudioData(decodeDataUrl(side.sound));
  return clip.duration <= LIMITS.soundSeconds + SPARE_SECONDS;
}

/** Returns the index of the first pair with a damaged photo, or a damaged or overlong sound. */
export async function findUnplayablePair(pairs: readonly Pair[]): Promise<number | undefined> {
  for (const [index, pair] of pairs.entries()) {
    const results = await Promise.all(pair.map((side) => isPlayable(side).catch(() => false)));
    if (results.includes(false)) return index;
  }
}

/** Picks a heading that the list import recognises, so that the table can be imported again. */
function pickHeading(languages: DeckContent['languages'], rows: string[][]): string[] {
  const names = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
  const [first, second] = languages.map((tag) => /^[a-z]{2}$/.test(tag) && names.of(tag));
  const headings = [
    ['Front', 'Back'],
    ['Term', 'Definition'],
  ];
  if (first && second && first !== second) headings.unshift([first, second]);
  // The import skips a row that equals the heading, so the heading must differ from every pair.
  return headings.find((heading) => !rows.map(String).includes(String(heading))) ?? headings[0];
}

/** Returns the rows of a spreadsheet export. A picture or sound is written as its name. */
export function createWordTable({ languages, pairs }: DeckContent): string[][] {
  const rows = pairs.map((pair) => getBothSides(pair).map(getSideText));
  return [pickHeading(languages, rows), ...rows.filter((words) => words.some(Boolean))];
}
