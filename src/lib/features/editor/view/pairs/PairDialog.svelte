<script lang="ts">
  import { editorTexts } from '$messages/editor';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { check } from '$lib/ui/icons';
  import type { Pair } from '$lib/decks/schema';
  import { useTexts } from '$lib/i18n/context';
  import type { Send } from '../../machine';
  import { faultOf } from '../../sides';
  import Messages from '../Messages.svelte';
  import SideForm from './SideForm.svelte';

  interface Props {
    title: string;
    id: number;
    pair: Pair;
    languages: [string, string];
    send: Send;
  }

  let { title, id, pair, languages, send }: Props = $props();

  const t = useTexts(editorTexts);

  /** By side: whether a photo or sound is on its way. */
  let busy = $state([false, false]);

  const fault = $derived(faultOf(pair));
</script>

<!-- Each change goes to the row at once, so no way of closing this can lose one. -->
<Dialog {title} onclose={() => send({ type: 'CLOSE_ROW', place: { id } })}>
  {#snippet children(close)}
    {#each [0, 1] as at (at)}
      <SideForm
        {id}
        {pair}
        {at}
        {languages}
        {send}
        onbusy={(isBusy) => (busy[at] = isBusy)}
        onenter={close}
      />
    {/each}
    <p class="note">{t('secondSideMeans')}</p>
    <div class="stack done">
      <Messages messages={fault ? [{ key: fault }] : []} />
      <Button icon={check} tone="primary" disabled={busy.includes(true)} onclick={close}>
        {t('apply')}
      </Button>
    </div>
  {/snippet}
</Dialog>

<style>
  @media (min-height: 30rem) {
    .done {
      position: sticky;
      bottom: -1.1em;
      margin-bottom: -1.1em;
      padding-block: 0.4em 1em;
      background: var(--surface);
    }
    :global(dialog:has(.done)) {
      scroll-padding-bottom: 5em;
    }
  }
</style>
