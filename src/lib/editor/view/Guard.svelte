<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { beforeNavigate, replaceState } from '$app/navigation';
  import { siteUrl } from '../../site/shell/urls';
  import { draftIdIn, draftKey, editorPath } from '../draftIds';
  import type { Editing } from '../editing.svelte';
  import { onDecksChanged } from '../../storage/deckChanges';
  import { KEY_PREFIX } from '../../storage/localStore';
  import { useTexts } from '../../text/context';
  import { editorTexts } from '$messages/editor';
  import type { Intake } from './intake.svelte';

  // Guards the draft against a reload, leaving the page, and other tabs. It draws nothing.
  let { editing, intake }: { editing: Editing; intake: Intake } = $props();

  const t = useTexts(editorTexts);

  function onstorage({ key, newValue }: StorageEvent): void {
    if (key !== KEY_PREFIX + draftKey(editing.id)) return;
    if (newValue === null) editing.reclaim();
    else editing.makeWay();
  }

  beforeNavigate(({ willUnload, cancel }) => {
    const isAtRisk = editing.safety === 'unkept' || editing.hasSaveFailed;
    // On an unload, cancelling makes the browser ask.
    if (willUnload) {
      if (isAtRisk || intake.isBusy || editing.safety === 'writing') cancel();
    } else if (isAtRisk || intake.isBusy) {
      if (!confirm(t(isAtRisk ? 'leaveUnsaved' : 'leaveQuestion'))) cancel();
    }
  });

  // So that a reload opens this very draft or deck.
  $effect(() => {
    const { id, status } = editing;
    if (status === 'open' && id !== draftIdIn(location.href)) {
      // It reads the page's address: tracked, it would take back the next navigation.
      untrack(() => replaceState(siteUrl(editorPath(id)), {}));
    }
  });

  onMount(() => onDecksChanged(() => editing.follow()));
</script>

<svelte:window {onstorage} onfocus={() => editing.reclaim()} onpagehide={() => editing.reclaim()} />
