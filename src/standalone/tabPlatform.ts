import { attempt, type ScormApi } from '$lib/features/classroom/scorm/api';
import { KEY_PREFIX } from '$lib/storage/localStore';

const KEPT = 'cmi.suspend_data';

/**
 * Without a platform, a game outlives a reload, but the next pupil at the computer starts anew.
 * Sandboxed or with storage blocked, the page plays all the same.
 */
export function tabPlatform(edition: string): ScormApi {
  const key = `${KEY_PREFIX}page:${edition}`;
  const agree = (): string => 'true';
  return {
    LMSInitialize: agree,
    LMSCommit: agree,
    LMSFinish: agree,
    LMSGetValue: (element) =>
      (element === KEPT && attempt(() => sessionStorage.getItem(key))) || '',
    LMSSetValue(element, value) {
      if (element === KEPT) attempt(() => sessionStorage.setItem(key, value));
      return agree();
    },
  };
}
