import { hash } from '../game/random';
import type { Face } from './deck';
import { folded } from './own';

/**
 * What the card shows. A picture's name is left out: it changes with the page's language. Learning
 * is stored under these, so a kind's never changes.
 */
function contentOf(face: Face): string {
  switch (face.kind) {
    case 'text':
      return `:${folded(face.name)}`;
    case 'photo':
      return `:${face.picture}`;
    case 'drawing':
    case 'emoji':
      return `:${face.icon}`;
    case 'heap':
      return `${face.count}:${face.icon}`;
    case 'clock':
      return `clock:${face.hour}:${face.minute}`;
    case 'fraction':
      return `fraction:${face.coloured}/${face.parts}`;
    case 'sound':
      return `:${face.sound}`;
  }
}

/** Names a pair by its content, wherever it stands in its deck and whichever side is first. */
export function pairKey(faces: readonly Face[]): string {
  return (hash(faces.map(contentOf).sort().join('\n'), 1) >>> 0).toString(36);
}
