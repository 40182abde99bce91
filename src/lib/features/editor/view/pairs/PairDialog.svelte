<!-- @component Edits one row. Each change goes to the draft at once, so closing loses nothing. -->
<script lang="ts">
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { check } from '$lib/ui/icons';
  import { getRowPair } from '../../draft';
  import { findPairError } from '../../sides';
  import { useEditor } from '../editorView.svelte';
  import ErrorBanner from '../ErrorBanner.svelte';
  import SideForm from './SideForm.svelte';

  let { id }: { id: number } = $props();

  const editor = useEditor();
  const { t } = editor;
  /** Is 0 for a new row. It is read once, so that the title stays when the row is added. */
  const number = editor.rows.findIndex((row) => row.id === id) + 1;

  const isBusy = $derived(editor.snapshot.context.mediaTasks.length > 0);
  const pair = $derived(getRowPair(editor.draft, id));
  const error = $derived(findPairError(pair));
</script>

<Dialog
  title={number ? t('editPair', { number }) : t('addPair')}
  onclose={() => editor.send({ type: 'CLOSE_ROW', target: { id } })}
>
  {#snippet children(close)}
    {#each [0, 1] as sideIndex (sideIndex)}
      <SideForm {id} {pair} {sideIndex} onenter={close} />
    {/each}
    <p class="note">{t('secondSideMeans')}</p>
    <div class="stack done">
      <ErrorBanner messages={error ? [{ key: error }] : []} />
      <Button icon={check} tone="primary" disabled={isBusy} onclick={close}>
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
