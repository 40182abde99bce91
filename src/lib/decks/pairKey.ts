import type { Face } from './deck';
import { getChecksum } from './linkEncoding';
import { normalizeText } from './ownDeck';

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
