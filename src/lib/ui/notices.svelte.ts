import { untrack } from 'svelte';
import type { siteTexts } from '$messages/site';
import type { MessageValues } from '../i18n/format';
import type { MessageKey } from '../i18n/translate';

export type NoticeKey = MessageKey<typeof siteTexts>;

class Notices {
  list: { key: NoticeKey; values?: MessageValues }[] = $state.raw([]);

  add(key: NoticeKey, values?: MessageValues): void {
    // An effect that adds a notice must not run again when the list changes.
    untrack(() => {
      this.dismiss(key);
      this.list = [...this.list, { key, values }];
    });
  }

  dismiss(key: NoticeKey): void {
    this.list = this.list.filter((notice) => notice.key !== key);
  }
}

/** The messages at the top of the page. They are cleared on navigation. */
export const notices = new Notices();
