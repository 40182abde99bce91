<!-- @component If the deck has pairs already, offers to add a list, replace them or start a new deck. -->
<script lang="ts">
  import { deckTexts } from '$messages/deck';
  import { editorTexts } from '$messages/editor';
  import { normalizeText } from '$lib/decks/ownDeck';
  import { findFreeDraftId, openEditor } from '$lib/features/my-decks/editorLinks';
  import { useTexts } from '$lib/i18n/context';
  import Button from '$lib/ui/Button.svelte';
  import { down, plus, restart } from '$lib/ui/icons';
  import LiveRegion from '$lib/ui/LiveRegion.svelte';
  import { EMPTY_LIST_INPUT } from '../../draft';
  import { planReplacement } from '../../rows';
  import { movedLists, useEditor } from '../editorView.svelte';

  const t = useTexts(editorTexts, deckTexts);
  const editor = useEditor();

  const { rows, list, previewRows, details } = $derived(editor);
  const knownCount = $derived(list.entries.length - previewRows.length);
  const { lostCount } = $derived(planReplacement(rows, list));
  // If the deck has some of the pairs, the file is probably a corrected copy, whatever its name.
  const title = $derived(list.title ?? (knownCount ? undefined : editor.draft.listInput.stem));
  const isOtherDeck = $derived(title && normalizeText(title) !== normalizeText(details.name ?? ''));

  /** The pressed button disappears, so the focus moves to the step's heading. */
  function applyList(type: 'TAKE' | 'REPLACE'): void {
    document.querySelector<HTMLElement>('main section h2')?.focus({ preventScroll: true });
    editor.send({ type });
  }

  function moveToNewDeck(): void {
    const { listInput } = editor.draft;
    editor.send({ type: 'TYPE', listInput: EMPTY_LIST_INPUT });
    movedLists.set(findFreeDraftId(), listInput);
    void openEditor();
  }
</script>

<div class="stack wrap-anywhere offer">
  <LiveRegion>
    {t('fresh', { count: previewRows.length })}
    {#if knownCount}{t('known', { count: knownCount })}{/if}
    {#if isOtherDeck}{t('anotherList', { name: title! })}{/if}
  </LiveRegion>
  <div class="row fill">
    <Button icon={down} tone="accent" onclick={() => applyList('TAKE')}>{t('take')}</Button>
    <Button icon={restart} onclick={() => applyList('REPLACE')}>{t('replace')}</Button>
    {#if isOtherDeck}<Button icon={plus} onclick={moveToNewDeck}>{t('newDeck')}</Button>{/if}
  </div>
  <p class="note">
    {t('replaceMeans')}
    {#if lostCount}{t('lost', { count: lostCount })}{/if}
  </p>
</div>

<style>
  .offer {
    --button-surface: var(--surface);
    padding: 0.7em;
    border-radius: 16px;
    background: var(--paper);
  }
</style>
