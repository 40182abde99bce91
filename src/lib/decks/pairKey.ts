import { countOccurrences } from '../game/deal';
import type { Deck, Face } from './deck';
import { getChecksum } from './linkEncoding';
import { normalizeSpacing, normalizeText } from './ownDeck';

/**
 * Describes what a card shows. A picture's name is left out, because it changes with the page's
 * language. Practice schedules are stored under a hash of this text, so it must never change.
 */
function describeFace(face: Face): string {
  switch (face.kind) {
    case 'text':
      return `:${normalizeText(face.name)}`;
    case 'photo':
      return `:${face.picture}`;
    case 'drawing':
    case 'emoji':
      return `:${face.icon}`;
    case 'counting':
      return `${face.count}:${face.icon}`;
    case 'clock':
      return `clock:${face.hour}:${face.minute}`;
    case 'fraction':
      return `fraction:${face.coloured}/${face.parts}`;
    case 'sound':
      return `:${face.sound}`;
  }
}

/** Identifies a pair by its content, regardless of its index and the order of its sides. */
export function getPairKey(faces: readonly Face[]): string {
  return getChecksum(faces.map(describeFace).sort().join('\n'));
}

function getCaseChecksum(faces: readonly Face[]): string {
  const texts = faces.map(({ kind, name }) => (kind === 'text' ? normalizeSpacing(name) : ''));
  return getChecksum(texts.sort().join('\n'));
}

/** The keys are cached, because the key of a photo is a hash of all its bytes. */
const keysByPairs = new WeakMap<Deck['pairs'], string[]>();

/**
 * Returns the key of each pair. `getPairKey` ignores case, so pairs that differ only in case, such
 * as "Sie - you" and "sie - you", each get a suffix after a hyphen.
 */
export function listPairKeys({ pairs }: Deck): string[] {
  if (!keysByPairs.has(pairs)) {
    const keys = pairs.map(getPairKey);
    const suffixedKeys = keys.map((key, pair) => `${key}-${getCaseChecksum(pairs[pair])}`);
    const variants = countOccurrences([...new Set(suffixedKeys)].map((key) => key.split('-')[0]));
    const distinctKeys = keys.map((key, pair) =>
      variants.get(key)! > 1 ? suffixedKeys[pair] : key,
    );
    keysByPairs.set(pairs, distinctKeys);
  }
  return keysByPairs.get(pairs)!;
}
