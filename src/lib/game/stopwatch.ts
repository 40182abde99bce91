/** Measures play time from timestamps, so that a late or skipped timer cannot change it. */
export interface Stopwatch {
  /** The ms counted before the latest start. */
  banked: number;
  /** The time of the latest start, or null while stopped. */
  since: number | null;
}

export function getElapsed({ banked, since }: Stopwatch, now: number): number {
  return banked + (since === null ? 0 : now - since);
}

export function startStopwatch(stopwatch: Stopwatch, now: number): Stopwatch {
  return { banked: stopwatch.banked, since: stopwatch.since ?? now };
}

export function stopStopwatch(stopwatch: Stopwatch, now: number): Stopwatch {
  return { banked: getElapsed(stopwatch, now), since: null };
}
