/** What a SCORM 1.2 platform offers. Each call answers "true" or "false", or a value. */
export interface ScormApi {
  LMSInitialize(empty: ''): string;
  LMSFinish(empty: ''): string;
  LMSGetValue(element: string): string;
  LMSSetValue(element: string, value: string): string;
  LMSCommit(empty: ''): string;
}

/** As much of a window as the search needs. */
export interface Frame {
  parent: Frame | null;
  opener?: Frame | null;
  API?: ScormApi;
}

function withParents(frame: Frame | null | undefined): Frame[] {
  if (!frame) return [];
  return frame.parent === frame ? [frame] : [frame, ...withParents(frame.parent)];
}

/** Undefined where it throws, as Moodle's calls do while the network is down. */
export function attempt<Value>(call: () => Value): Value | undefined {
  try {
    return call();
  } catch {
    return undefined;
  }
}

export const succeeds = (call: () => string): boolean => String(attempt(call)) === 'true';

/** A window of another origin cannot be read. */
const apiOf = (frame: Frame): ScormApi | undefined =>
  attempt(() => frame.API?.LMSInitialize && frame.API);

/** The nearest API around this window, or else around the window that opened it. */
export function findApi(start: Frame): ScormApi | undefined {
  const frames = withParents(start);
  return [...frames, ...withParents(frames.at(-1)!.opener)].map(apiOf).find(Boolean);
}
