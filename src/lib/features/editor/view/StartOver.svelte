<script lang="ts">
  import { commonTexts } from '$messages/common';
  import { deckTexts } from '$messages/deck';
  import { editorTexts } from '$messages/editor';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { bin, plus } from '$lib/ui/icons';
  import { focusHeading } from '$lib/ui/page.svelte';
  import { useTexts } from '$lib/i18n/context';
  import { openEditor, findFreeDraftId } from '$lib/features/my-decks/editorLinks';
  import type { EditorProps } from './props';

  let { snapshot, send }: EditorProps = $props();

  const t = useTexts(editorTexts, deckTexts, commonTexts);

  let isAsking = $state(false);

  function discard(close: () => void): void {
    close();
    focusHeading();
    send({ type: 'DISCARD', freeId: findFreeDraftId() });
  }
</script>

{#if snapshot.hasTag('saved')}
  <Button icon={plus} onclick={() => openEditor([])}>{t('newDeck')}</Button>
{:else if snapshot.can({ type: 'DISCARD', freeId: '' })}
  <Button icon={bin} tone="danger" onclick={() => (isAsking = true)}>{t('discard')}</Button>
{/if}

{#if isAsking}
  <Dialog title={t('discardQuestion')} onclose={() => (isAsking = false)}>
    {#snippet children(close)}
      <div class="row">
        <Button onclick={close}>{t('cancel')}</Button>
        <Button icon={bin} tone="danger" onclick={() => discard(close)}>{t('discard')}</Button>
      </div>
    {/snippet}
  </Dialog>
{/if}
