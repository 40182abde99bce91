import { succeeds, type ScormApi } from './api';

/** By the last part of an element's name: a value to pass through, where "" would be refused. */
const STAND_INS: Record<string, string> = {
  lesson_status: 'incomplete',
  session_time: '00:00:00',
  id: 'pair',
  type: 'choice',
  weighting: '0',
  result: 'neutral',
};

/** The calls to a platform: none is made without need, and what a failure lost is sent again. */
export interface Connection {
  get(element: string): string;
  /** Tells whether the platform took the value. */
  set(element: string, value: string | number): boolean;
  /** Tells whether the platform has stored all that was set. */
  commit(): boolean;
}

export function connectionTo(api: ScormApi): Connection {
  const stored = new Map<string, string>();
  const pending = new Map<string, string>();
  let hasFailed = false;

  const send = (element: string, value: string): boolean =>
    succeeds(() => api.LMSSetValue(element, value));
  const store = (): boolean => succeeds(() => api.LMSCommit(''));

  /**
   * Moodle sends only what has changed since its last request, even if that one failed, and then
   * answers "true". So each value that may be lost has to change and change back.
   */
  function setAgain(): boolean {
    for (const element of pending.keys()) {
      send(element, STAND_INS[element.split('.').at(-1)!] ?? stored.get(element) ?? '');
    }
    const isReached = store();
    pending.forEach((value, element) => send(element, value));
    return isReached;
  }

  return {
    get(element) {
      const value = String(api.LMSGetValue(element) ?? '');
      stored.set(element, value);
      return value;
    },
    set(element, given) {
      const value = String(given);
      // Open edX makes a request of each call.
      if (value === (pending.get(element) ?? stored.get(element))) return true;
      const isTaken = send(element, value);
      if (isTaken) pending.set(element, value);
      return isTaken;
    },
    commit() {
      hasFailed = (hasFailed && !setAgain()) || !store();
      if (hasFailed) return false;
      pending.forEach((value, element) => stored.set(element, value));
      pending.clear();
      return true;
    },
  };
}
