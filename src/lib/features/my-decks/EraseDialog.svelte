<script lang="ts">
  import { commonTexts } from '$messages/common';
  import { deckTexts } from '$messages/deck';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { bin } from '$lib/ui/icons';
  import { useTexts } from '$lib/i18n/context';

  interface Props {
    name: string;
    /** A plain deletion was asked for, and found no room. */
    isForLackOfRoom: boolean;
    onerase: () => void;
    onclose: () => void;
  }

  let { name, isForLackOfRoom, onerase, onclose }: Props = $props();

  const t = useTexts(deckTexts, commonTexts);
  const id = $props.id();
</script>

<Dialog title={t('eraseQuestion', { name })} describedBy={id} {onclose}>
  {#snippet children(close)}
    <div {id} class="stack">
      {#if isForLackOfRoom}<p>{t('noRoomToKeep')}</p>{/if}
      <p>{t('eraseMeans')}</p>
    </div>
    <div class="row">
      <Button onclick={close}>{t('cancel')}</Button>
      <Button
        icon={bin}
        tone="danger"
        onclick={() => {
          onerase();
          close();
        }}
      >
        {t('erase')}
      </Button>
    </div>
  {/snippet}
</Dialog>
