import { untrack } from 'svelte';
import type { siteTexts } from '$messages/site';
import type { MessageValues } from '../i18n/format';
import type { MessageKey } from '../i18n/translate';

export type NoticeKey = MessageKey<typeof siteTexts>;

class Notices {
  list: { key: NoticeKey; values?: MessageValues }[] = $state.raw([]);

  add(key: NoticeKey, values?: MessageValues): void {
    untrack(() => {
      this.dismiss(key);
      this.list = [...this.list, { key, values }];
    });
  }

  dismiss(key: NoticeKey): void {
    this.list = this.list.filter((notice) => notice.key !== key);
  }
}

/** What the top of the page tells the player, until the next page. */
export const notices = new Notices();
