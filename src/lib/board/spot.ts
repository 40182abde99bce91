import type { Spot } from '$lib/game/press';

/** Undefined for a click that came from a key. */
export function spotOf({ detail, clientX, clientY }: MouseEvent): Spot | undefined {
  return detail ? { x: clientX, y: clientY } : undefined;
}
