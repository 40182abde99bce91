import { goto } from '$app/navigation';
import { siteUrl } from '../site/shell/urls';
import type { DeckContent } from '../decks/model';
import { editorPath, freeDraftId } from './draftIds';

/** What another page brings to the editor. */
interface Arrival {
  files?: readonly File[];
  content?: DeckContent;
}

const arrivals = new Map<string, Arrival>();

/** Always a draft of its own, so that one which is waiting stays as it is. */
function openEditorWith(arrival: Arrival): Promise<void> {
  const id = freeDraftId();
  arrivals.set(id, arrival);
  // eslint-disable-next-line svelte/no-navigation-without-resolve -- `siteUrl` resolves it.
  return goto(siteUrl(editorPath(id)));
}

export const openEmptyEditor = (): Promise<void> => openEditorWith({});
export const openFilesInEditor = (files: readonly File[]): Promise<void> =>
  openEditorWith({ files });
export const openCopyInEditor = (content: DeckContent): Promise<void> =>
  openEditorWith({ content });

export function takeArrival(id: string): Arrival {
  const arrival = arrivals.get(id) ?? {};
  arrivals.delete(id);
  return arrival;
}
