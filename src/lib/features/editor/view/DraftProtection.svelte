<!-- @component Protects the draft from reloads, navigation and other tabs. It renders nothing. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { beforeNavigate, replaceState } from '$app/navigation';
  import { cacheDeckPictures } from '$lib/decks/loadLibrary';
  import { onDecksChanged, readDeck } from '$lib/features/my-decks/deckStore';
  import {
    findFreeDraftId,
    getDraftKey,
    getEditorPath,
    parseDraftId,
  } from '$lib/features/my-decks/editorLinks';
  import { KEY_PREFIX } from '$lib/storage/localStore';
  import { getSiteUrl } from '$lib/ui/urls';
  import { isBusy } from '../context';
  import { useEditor } from './editorView.svelte';

  const editor = useEditor();
  const { t } = editor;

  const { id, deck } = $derived(editor.snapshot.context);

  const rewriteDraft = (): void => editor.send({ type: 'RECLAIM' });

  function onstorage({ key, newValue }: StorageEvent): void {
    if (key !== KEY_PREFIX + getDraftKey(id)) return;
    if (newValue === null) rewriteDraft();
    else editor.send({ type: 'MAKE_WAY', freeId: findFreeDraftId() });
  }

  function rereadDeck(deckId: string): void {
    readDeck(deckId).then(
      (stored) => editor.send({ type: 'DECK_STORED', id: deckId, deck: stored }),
      // A failed read is harmless, because Save checks the revision again.
      () => {},
    );
  }

  beforeNavigate(({ willUnload, cancel }) => {
    const { snapshot } = editor;
    const hasWriteFailed = snapshot.hasTag('unkept') || snapshot.hasTag('saveFailed');
    const canLoseWork = hasWriteFailed || isBusy(snapshot.context);
    if (willUnload) {
      // Cancelling an unload makes the browser show its own confirmation.
      if (canLoseWork || snapshot.hasTag('writing')) cancel();
    } else if (canLoseWork && !confirm(t(hasWriteFailed ? 'leaveUnsaved' : 'leaveQuestion'))) {
      cancel();
    }
  });

  // The URL follows the draft's id, so that a reload opens the same draft.
  $effect(() => {
    if (editor.isOpen && id !== parseDraftId(location.href)) {
      // `replaceState` reads the page's URL. If that were tracked, it would undo the next navigation.
      untrack(() => replaceState(getSiteUrl(getEditorPath(id)), {}));
    }
  });

  // The deck's library pictures are cached so that it can be played offline.
  $effect(() => {
    if (deck) void cacheDeckPictures([deck]);
  });

  onMount(() => onDecksChanged(() => rereadDeck(id)));
</script>

<svelte:window {onstorage} onfocus={rewriteDraft} onpagehide={rewriteDraft} />
