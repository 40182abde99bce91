<!-- @component Offers to add the list in the text box to the deck, or to replace its pairs. -->
<script lang="ts">
  import { isSameDeckName } from '$lib/decks/ownDeck';
  import type { Pair } from '$lib/decks/schema';
  import { openEditor } from '$lib/features/my-decks/editorLinks';
  import Button from '$lib/ui/Button.svelte';
  import { down, plus, restart } from '$lib/ui/icons';
  import LiveRegion from '$lib/ui/LiveRegion.svelte';
  import { EMPTY_LIST_INPUT } from '../../draft';
  import { planReplacement } from '../../replace';
  import { listWords } from '../../rows';
  import { useEditor } from '../editorView.svelte';

  let { onapply }: { onapply: () => void } = $props();

  const editor = useEditor();
  const { t } = editor;

  const { rows, list, previewRows, details } = $derived(editor);
  const { listInput } = $derived(editor.draft);
  const knownCount = $derived(list.entries.length - previewRows.length);
  const oldPairs = $derived(rows.map(({ pair }) => pair));
  const { changes, removed, lostCount } = $derived(planReplacement(oldPairs, list));
  // If the deck has some of the pairs, the file is probably a corrected copy, whatever its name.
  const title = $derived(list.title ?? (knownCount ? undefined : listInput.stem));
  const isOtherDeck = $derived(title && !isSameDeckName(title, details.name ?? ''));

  /** The tabs mark the pair, which gets a <bdi> so that Arabic and Latin words stay in order. */
  const formatPair = (pair: Pair): string => `\t${listWords(pair).join(' – ') || '…'}\t`;

  function applyList(type: 'TAKE' | 'REPLACE'): void {
    onapply();
    editor.send({ type });
  }

  function moveToNewDeck(): void {
    const inputs = [{ listInput }];
    // The text box is cleared first, because that can change which draft id is free.
    editor.send({ type: 'TYPE', listInput: EMPTY_LIST_INPUT });
    void openEditor(inputs);
  }
</script>

{#snippet pairList(label: string, lines: string[])}
  {#if lines.length}
    <p>{label}</p>
    <!-- A long list scrolls, and the keyboard can scroll only what takes the focus. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <ul class="plain-list" tabindex="0" aria-label={label}>
      {#each lines as line, index (index)}
        <li>
          {#each line.split('\t') as part, at (at)}{#if at % 2}<bdi>
                {part}
              </bdi>{:else}{part}{/if}{/each}
        </li>
      {/each}
    </ul>
  {/if}
{/snippet}

<div class="stack wrap-anywhere offer">
  <LiveRegion>
    {t('fresh', { count: previewRows.length })}
    {#if knownCount}{t('known', { count: knownCount })}{/if}
    {#if isOtherDeck}{t('anotherList', { name: title! })}{/if}
  </LiveRegion>
  <div class="row fill">
    <Button icon={down} tone="accent" onclick={() => applyList('TAKE')}>{t('take')}</Button>
    {#if isOtherDeck || listInput.stem}
      <Button icon={plus} onclick={moveToNewDeck}>{t('newDeck')}</Button>
    {/if}
  </div>
  <div class="stack note">
    <p>{t('replaceMeans')}</p>
    {@render pairList(
      t('replaceChanges', { count: changes.length }),
      changes.map(({ before, after }) =>
        t('pairChange', { before: formatPair(before), after: formatPair(after) }),
      ),
    )}
    {@render pairList(t('replaceRemoves', { count: removed.length }), removed.map(formatPair))}
    {#if lostCount}<p>{t('lost', { count: lostCount })}</p>{/if}
  </div>
  <Button icon={restart} onclick={() => applyList('REPLACE')}>{t('replace')}</Button>
</div>

<style>
  .offer {
    --button-surface: var(--surface);
    padding: 0.7em;
    border-radius: 16px;
    background: var(--paper);
  }
  ul {
    max-height: 8.5em;
    padding: 0.4em 0.7em;
    overflow-y: auto;
    border-radius: 12px;
    background: var(--surface);
    color: var(--ink);
  }
</style>
