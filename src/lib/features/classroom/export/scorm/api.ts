// Finds and calls the SCORM 1.2 API of a learning platform, such as Moodle or Open edX.

/** LMSGetValue returns a value. The other methods return the string "true" or "false". */
export interface ScormApi {
  LMSInitialize(empty: ''): string;
  LMSFinish(empty: ''): string;
  LMSGetValue(element: string): string;
  LMSSetValue(element: string, value: string): string;
  LMSCommit(empty: ''): string;
}

/** The properties of `window` that `findScormApi` reads. */
export interface ScormWindow {
  parent: ScormWindow | null;
  opener?: ScormWindow | null;
  API?: ScormApi;
}

function listAncestors(frame: ScormWindow | null | undefined): ScormWindow[] {
  if (!frame) return [];
  return frame.parent === frame ? [frame] : [frame, ...listAncestors(frame.parent)];
}

/** Returns undefined if the call throws, as Moodle's calls do while the network is down. */
export function tryCall<Value>(call: () => Value): Value | undefined {
  try {
    return call();
  } catch {
    return undefined;
  }
}

export const callSucceeds = (call: () => string): boolean => String(tryCall(call)) === 'true';

/** Reading a property of a window from another origin throws. */
const readApi = (frame: ScormWindow): ScormApi | undefined =>
  tryCall(() => frame.API?.LMSInitialize && frame.API);

/** Returns the nearest API in this window's ancestors, or else in those of its opener. */
export function findScormApi(start: ScormWindow): ScormApi | undefined {
  const frames = listAncestors(start);
  return [...frames, ...listAncestors(frames.at(-1)!.opener)].map(readApi).find(Boolean);
}

/**
 * Valid temporary values for `resendPending`, by the last part of the SCORM element's name. They
 * are for the elements that do not accept an empty string.
 */
const PLACEHOLDERS: Record<string, string> = {
  lesson_status: 'incomplete',
  status: 'incomplete',
  session_time: '00:00:00',
  id: 'pair',
  type: 'choice',
  weighting: '0',
  result: 'neutral',
  // A platform appends to the comments instead of replacing them, so this placeholder is empty.
  comments: '',
};

/** Wraps the API. It skips unchanged values, and resends values after a failed commit. */
interface ScormConnection {
  get(element: string): string;
  /** Returns whether the platform accepted the value. */
  set(element: string, value: string | number): boolean;
  /** Returns whether the platform has stored every value that was set. */
  commit(): boolean;
}

export function createConnection(api: ScormApi): ScormConnection {
  const stored = new Map<string, string>();
  const pending = new Map<string, string>();
  let hasFailed = false;

  const send = (element: string, value: string): boolean =>
    callSucceeds(() => api.LMSSetValue(element, value));
  const commit = (): boolean => callSucceeds(() => api.LMSCommit(''));

  /**
   * Moodle sends only the values that changed since its last request, even if that request failed,
   * and then returns "true". So each pending value is changed, committed and changed back.
   */
  function resendPending(): boolean {
    for (const element of pending.keys()) {
      send(element, PLACEHOLDERS[element.split('.').at(-1)!] ?? stored.get(element) ?? '');
    }
    const isCommitted = commit();
    pending.forEach((value, element) => send(element, value));
    return isCommitted;
  }

  return {
    get(element) {
      const value = String(api.LMSGetValue(element) ?? '');
      stored.set(element, value);
      return value;
    },
    set(element, input) {
      const value = String(input);
      // An unchanged value is not sent, because Open edX makes a request for each call.
      if (value === (pending.get(element) ?? stored.get(element))) return true;
      const isAccepted = send(element, value);
      if (isAccepted) pending.set(element, value);
      return isAccepted;
    },
    commit() {
      hasFailed = (hasFailed && !resendPending()) || !commit();
      if (hasFailed) return false;
      pending.forEach((value, element) => stored.set(element, value));
      pending.clear();
      return true;
    },
  };
}
