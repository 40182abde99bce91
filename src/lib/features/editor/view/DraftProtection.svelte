<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { beforeNavigate, replaceState } from '$app/navigation';
  import { editorTexts } from '$messages/editor';
  import { cacheDeckPictures } from '$lib/decks/loadLibrary';
  import { getSiteUrl } from '$lib/ui/urls';
  import { onDecksChanged, type DeckStore } from '$lib/features/my-decks/deckStore';
  import { KEY_PREFIX } from '$lib/storage/localStore';
  import { useTexts } from '$lib/i18n/context';
  import {
    parseDraftId,
    getDraftKey,
    getEditorPath,
    findFreeDraftId,
  } from '$lib/features/my-decks/editorLinks';
  import type { EditorProps } from './props';

  // Guards the draft against a reload, leaving the page, and other tabs. It draws nothing.
  let { snapshot, send, deckStore }: EditorProps & { deckStore: DeckStore } = $props();

  const t = useTexts(editorTexts);

  const { id, deck } = $derived(snapshot.context);
  const isOpen = $derived(snapshot.hasTag('acceptsInput'));

  const reclaim = (): void => send({ type: 'RECLAIM' });

  function onstorage({ key, newValue }: StorageEvent): void {
    if (key !== KEY_PREFIX + getDraftKey(id)) return;
    if (newValue === null) reclaim();
    else send({ type: 'MAKE_WAY', freeId: findFreeDraftId() });
  }

  function lookUp(id: string): void {
    deckStore.find(id).then(
      (deck) => send({ type: 'DECK_STORED', id, deck }),
      // Save checks the revision again.
      () => {},
    );
  }

  beforeNavigate(({ willUnload, cancel }) => {
    const isAtRisk = snapshot.hasTag('unkept') || snapshot.hasTag('saveFailed');
    const wouldLose = isAtRisk || snapshot.hasTag('readsFiles');
    // On an unload, cancelling makes the browser ask.
    if (willUnload) {
      if (wouldLose || snapshot.hasTag('writing')) cancel();
    } else if (wouldLose && !confirm(t(isAtRisk ? 'leaveUnsaved' : 'leaveQuestion'))) {
      cancel();
    }
  });

  // So that a reload opens this very draft or deck.
  $effect(() => {
    if (isOpen && id !== parseDraftId(location.href)) {
      // It reads the page's address: tracked, it would take back the next navigation.
      untrack(() => replaceState(getSiteUrl(getEditorPath(id)), {}));
    }
  });

  // So that the deck plays offline.
  $effect(() => {
    if (deck) void cacheDeckPictures([deck]);
  });

  onMount(() => onDecksChanged(() => lookUp(id)));
</script>

<svelte:window {onstorage} onfocus={reclaim} onpagehide={reclaim} />
