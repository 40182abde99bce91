import { goto } from '$app/navigation';
import type { DeckContent } from '$lib/decks/model';
import { siteUrl } from '$lib/ui/urls';
import { editorPath, freeDraftId } from './draftIds';
import type { Parcel } from './intake';

/** What another page brings to the editor, by the id of the draft. */
const arrivals = new Map<string, readonly Parcel[]>();

/** Always a draft of its own, so that one which is waiting stays as it is. */
export function openEditorWith(parcels: readonly Parcel[]): Promise<void> {
  const id = freeDraftId();
  arrivals.set(id, parcels);
  // eslint-disable-next-line svelte/no-navigation-without-resolve -- `siteUrl` resolves it.
  return goto(siteUrl(editorPath(id)));
}

export const openCopyInEditor = (content: DeckContent): Promise<void> =>
  openEditorWith([{ content }]);

export function takeArrival(id: string): readonly Parcel[] {
  const parcels = arrivals.get(id) ?? [];
  arrivals.delete(id);
  return parcels;
}
