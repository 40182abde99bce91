/** Play time as a sum of monotonic timestamps, so a late or skipped tick cannot bend it. */
export interface Stopwatch {
  /** Ms counted before the current stretch. */
  banked: number;
  /** When the current stretch began, or null while stopped. */
  since: number | null;
}

export function elapsed({ banked, since }: Stopwatch, now: number): number {
  return banked + (since === null ? 0 : now - since);
}

export function started(stopwatch: Stopwatch, now: number): Stopwatch {
  return { banked: stopwatch.banked, since: stopwatch.since ?? now };
}

export function stopped(stopwatch: Stopwatch, now: number): Stopwatch {
  return { banked: elapsed(stopwatch, now), since: null };
}
