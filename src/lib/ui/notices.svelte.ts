import { untrack } from 'svelte';
import type { siteTexts } from '$messages/site';
import type { Values } from '../i18n/message';
import type { KeyOf } from '../i18n/translate';

export type NoticeKey = KeyOf<typeof siteTexts>;

class Notices {
  list: { key: NoticeKey; values?: Values }[] = $state.raw([]);

  add(key: NoticeKey, values?: Values): void {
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
