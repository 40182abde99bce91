/** Where a finger or a mouse has pressed, in px. */
export interface Spot {
  x: number;
  y: number;
}

export interface Press {
  spot?: Spot;
  now: number;
}

/** The longest wait between the halves of a double press. */
export const BOUNCE_MS = 600;
/** How far a finger strays meanwhile. */
const BOUNCE_PX = 30;

export function isDoubleTap(first: Press | undefined, second: Press): boolean {
  if (!first?.spot || !second.spot) return false;
  const distance = Math.hypot(second.spot.x - first.spot.x, second.spot.y - first.spot.y);
  return distance < BOUNCE_PX && second.now - first.now < BOUNCE_MS;
}
