<script lang="ts">
  import { editorTexts } from '$messages/editor';
  import Icon from '$lib/ui/Icon.svelte';
  import { cross, pencil } from '$lib/ui/icons';
  import { LIMIT_MESSAGE_VALUES } from '$lib/features/my-decks/deckFiles';
  import { translator } from '$lib/i18n/siteTranslator.svelte';
  import { useTexts } from '$lib/i18n/context';
  import type { Send } from '../../machine';
  import { faultOf } from '../../sides';
  import type { ShownRow } from '../shownRows';
  import SideCard from './SideCard.svelte';

  interface Props {
    row: ShownRow;
    send: Send;
    onvisit: () => void;
    onremove: () => void;
  }

  let { row, send, onvisit, onremove }: Props = $props();

  const t = useTexts(editorTexts);

  const { id, pair, number, clash, isNew, isTabStop, openSide } = $derived(row);
  const tabindex = $derived(isTabStop ? undefined : -1);
  const fault = $derived(faultOf(pair));
  const numeral = $derived(number.toLocaleString(translator.language));
  const editLabel = $derived(t('editPair', { number }));
  const removeLabel = $derived(t('removePair', { number }));
</script>

{#snippet control(label: string, path: string, onclick: (event: MouseEvent) => void)}
  <button type="button" aria-label={label} title={label} {tabindex} {onclick}>
    <Icon {path} />
  </button>
{/snippet}

<div
  role="listitem"
  data-draft-pair={id}
  class={{ new: isNew, flagged: fault || clash !== undefined }}
  onfocusin={onvisit}
>
  <span class="number" aria-hidden="true">{numeral}</span>
  <SideCard {id} {pair} at={0} isOpen={openSide === 0} {tabindex} {send} />
  <SideCard {id} {pair} at={1} isOpen={openSide === 1} {tabindex} {send} />
  {@render control(editLabel, pencil, () => send({ type: 'OPEN_ROW', place: { id } }))}
  <!-- The next row slides under the finger, and the second tap of two is not meant for it. -->
  {@render control(removeLabel, cross, ({ detail }) => detail < 2 && onremove())}
  {#if fault}
    <p class="note" role="alert">{t(fault, LIMIT_MESSAGE_VALUES)}</p>
  {:else if clash !== undefined}
    <p class="note">{t('clash', { number: clash + 1 })}</p>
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
  .new {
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
    padding: 0;
    border: 0;
    border-radius: 12px;
    background: none;
    color: var(--soft);
    cursor: pointer;
    outline-offset: -3px;
    touch-action: manipulation;
  }
  @media (hover: hover) {
    button:hover {
      background: var(--paper);
      color: var(--ink);
    }
  }
  .number {
    color: var(--soft);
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
