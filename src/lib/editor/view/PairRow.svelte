<script lang="ts">
  import { translator } from '../../site/shell/language.svelte';
  import { cross, pencil } from '../../components/icons';
  import { sidesOf } from '../../decks/own';
  import type { Row } from '../rows';
  import { hasWordCard, partsOf, renamed, wordsOf } from '../sides';
  import { LIMITS, type Pair } from '../../decks/model';
  import { useTexts } from '../../text/context';
  import { editorTexts } from '$messages/editor';
  import SideView from './SideView.svelte';

  interface Props {
    row: Row;
    onvisit: () => void;
    onchange: (pair: Pair) => void;
    onedit: () => void;
    onremove: () => void;
  }

  let { row, onvisit, onchange, onedit, onremove }: Props = $props();

  const t = useTexts(editorTexts);

  const { pair, clash, isTabStop } = $derived(row);
  const number = $derived(row.index + 1);
  const [first, second] = $derived(sidesOf(pair));
  const tabindex = $derived(isTabStop ? undefined : -1);
  const editLabel = $derived(t('editPair', { number }));
  const removeLabel = $derived(t('removePair', { number }));
  const numeral = $derived(number.toLocaleString(translator.language));

  /** Decided as the typing begins: on its way, a name may be empty or equal any word. */
  let mendsWord = false;
</script>

{#snippet card(side: Pair[0])}
  <div data-side dir="auto">
    {#if typeof side === 'string'}{side}{:else}<SideView {side} />{/if}
  </div>
{/snippet}

{#snippet control(label: string, path: string, onclick: (event: MouseEvent) => void)}
  <button type="button" aria-label={label} title={label} {tabindex} {onclick}>
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg>
  </button>
{/snippet}

<div role="listitem" data-draft-pair class={{ clash: clash !== undefined }} onfocusin={onvisit}>
  <span class="number" aria-hidden="true">{numeral}</span>
  {@render card(first)}
  {@render card(second)}
  {@render control(editLabel, pencil, onedit)}
  {@render control(removeLabel, cross, ({ detail }) => detail < 2 && onremove())}
  {#each pair as side, index (index)}
    {#if partsOf(side).picture}
      <input
        type="text"
        dir="auto"
        {tabindex}
        maxlength={LIMITS.sideLength}
        aria-label={t('pictureName', { number })}
        placeholder={t('sideName')}
        value={wordsOf(side)}
        onfocus={() => (mendsWord = hasWordCard(pair, index))}
        oninput={({ currentTarget }) =>
          onchange(renamed(pair, index, currentTarget.value, mendsWord))}
      />
    {/if}
  {/each}
  {#if clash !== undefined}<p class="note">{t('clash', { number: clash + 1 })}</p>{/if}
</div>

<style>
  [data-draft-pair] {
    display: grid;
    grid-template-columns: 1.4em repeat(2, minmax(0, 1fr)) 40px 40px;
    align-items: center;
    gap: 4px;
    scroll-margin-top: 7.5em;
  }
  button {
    height: 44px;
    padding: 9px;
    border: 0;
    border-radius: 12px;
    background: none;
    color: var(--soft);
    cursor: pointer;
    outline-offset: -2px;
    touch-action: manipulation;
  }
  svg {
    display: block;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.4;
    stroke-linecap: round;
    stroke-linejoin: round;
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
  }
  [data-side] {
    display: grid;
    align-self: stretch;
    place-content: center;
    place-items: center;
    grid-template-columns: minmax(0, 1fr);
    padding: 0.25em;
    border: 2px solid var(--back);
    border-radius: 12px;
    background: #fff;
    color: #2b2150;
    font-size: 0.95em;
    line-height: 1.15;
    text-align: center;
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
  .clash [data-side] {
    border: 2px dashed #c8500a;
  }
  input,
  p {
    grid-column: 2 / -1;
  }
  input {
    margin-bottom: 0.4em;
  }
  @media (max-width: 30rem) {
    [data-draft-pair] {
      grid-template-columns: repeat(2, minmax(0, 1fr)) 36px 36px;
    }
    button {
      margin-inline: -2px;
    }
    .number,
    .number + [data-side] {
      grid-area: 1 / 1;
    }
    /* Over the card by order, not position: each key would sort two more layers for every row. */
    .number {
      order: 1;
      place-self: start;
      margin: -4px -5px;
      min-width: 1.35em;
      padding-inline: 0.25em;
      border-radius: 1em;
      background: var(--back);
      color: #fff;
      font-size: 0.7em;
    }
    [data-side] {
      padding-inline: 0.15em;
      font-size: 0.88em;
    }
    input,
    p {
      grid-column: 1 / -1;
    }
  }
</style>
