<!-- @component One row. It gets its data as a prop, so that a change to another row skips it. -->
<script lang="ts">
  import { LIMIT_MESSAGE_VALUES } from '$lib/features/my-decks/deckFiles';
  import { translator } from '$lib/i18n/siteTranslator.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { cross, pencil } from '$lib/ui/icons';
  import type { RenderedRow } from '../../rows';
  import { findPairError } from '../../sides';
  import { useEditor } from '../editorView.svelte';
  import SideCard from './SideCard.svelte';

  interface Props {
    row: RenderedRow;
    onfocusin: () => void;
    onremove: () => void;
  }

  let { row, onfocusin, onremove }: Props = $props();

  const { t, send } = useEditor();

  const { id, pair, number, clashIndex, isPreview, isTabStop } = $derived(row);
  const error = $derived(findPairError(pair));
  const numberText = $derived(number.toLocaleString(translator.language));
  const editLabel = $derived(t('editPair', { number }));
  const removeLabel = $derived(t('removePair', { number }));
</script>

{#snippet iconButton(label: string, path: string, onclick: () => void)}
  <button
    type="button"
    class="plain-button"
    aria-label={label}
    title={label}
    tabindex={isTabStop ? undefined : -1}
    {onclick}
  >
    <Icon {path} />
  </button>
{/snippet}

<div
  role="listitem"
  data-draft-pair={id}
  class={{ preview: isPreview, flagged: error || clashIndex !== undefined }}
  {onfocusin}
>
  <span class="muted number" aria-hidden="true">{numberText}</span>
  <SideCard {row} sideIndex={0} />
  <SideCard {row} sideIndex={1} />
  {@render iconButton(editLabel, pencil, () => send({ type: 'OPEN_ROW', target: { id } }))}
  {@render iconButton(removeLabel, cross, onremove)}
  {#if error}
    <p class="note" role="alert">{t(error, LIMIT_MESSAGE_VALUES)}</p>
  {:else if clashIndex !== undefined}
    <p class="note">{t('clash', { number: clashIndex + 1 })}</p>
  {/if}
</div>

<style>
  [data-draft-pair] {
    display: grid;
    grid-template-columns: 1.6em repeat(2, minmax(0, 1fr)) 40px 40px;
    align-items: center;
    gap: 4px 6px;
    padding-block: 3px 6px;
    scroll-margin-top: 7.5em;
  }
  .preview {
    --card-line: dashed;
  }
  .flagged {
    --card-edge: #c8500a;
  }
  button {
    --icon-size: 22px;
    display: grid;
    place-content: center;
    height: 44px;
    border-radius: 12px;
    color: var(--soft);
    outline-offset: -3px;
  }
  @media (hover: hover) {
    button:hover {
      background: var(--paper);
      color: var(--ink);
    }
  }
  .number {
    font-size: 0.8em;
    text-align: center;
    white-space: nowrap;
  }
  p {
    grid-column: 2 / -1;
  }
  @media (max-width: 30rem) {
    [data-draft-pair] {
      grid-template-columns: minmax(0.7em, auto) repeat(2, minmax(0, 1fr)) 32px 32px;
      column-gap: 4px;
      font-size: 0.86em;
    }
  }
</style>
