import * as v from 'valibot';
import type { LocalFormat } from '$lib/storage/localStore';

/** The advice that is given only once, and whether it has been. */
export const adviceFormat: LocalFormat<{ backup: boolean }> = {
  key: 'advice',
  version: 1,
  isShared: true,
  schema: v.object({ backup: v.optional(v.boolean(), false) }),
};
