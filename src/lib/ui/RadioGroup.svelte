<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import { isHydrated } from './page.svelte';
  import CheckBadge from './CheckBadge.svelte';

  interface Props {
    legend: string;
    isLegendHidden?: boolean;
    options: readonly Value[];
    value: Value;
    /** The least width of an option, in em. */
    width?: number;
    /** The options are ids of decks, and take their colours. */
    hasDeckColours?: boolean;
    onchange: (value: Value) => void;
    children: Snippet<[Value]>;
    /** Stands after the options, in the same grid. */
    after?: Snippet;
  }

  let {
    legend,
    isLegendHidden,
    options,
    value,
    width = 7.5,
    hasDeckColours,
    onchange,
    children,
    after,
  }: Props = $props();

  const name = $props.id();
</script>

<fieldset role="radiogroup" disabled={!isHydrated()}>
  <legend class={{ 'visually-hidden': isLegendHidden }}>{legend}</legend>
  <div class={{ fluid: options.length <= 3 || hasDeckColours }} style:--width="{width}em">
    {#each options as option (option)}
      <label class={{ chosen: option === value }} data-deck={hasDeckColours ? option : undefined}>
        <input
          type="radio"
          {name}
          value={option}
          checked={option === value}
          onchange={() => onchange(option)}
        />
        {@render children(option)}
        {#if option === value}<CheckBadge />{/if}
      </label>
    {/each}
    {@render after?.()}
  </div>
</fieldset>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(var(--width), 100%), 1fr));
    gap: var(--choice-gap, 0.7em 0.6em);
  }
  /* A long word widens its option rather than break. */
  .fluid {
    display: flex;
    flex-wrap: wrap;
  }
  .fluid label {
    flex: 1 1 var(--choice-width, var(--width));
    overflow-wrap: break-word;
  }
  label {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.15em;
    min-height: 48px;
    padding: var(--choice-padding, 0.45em 0.3em);
    border: 3px solid transparent;
    border-radius: 18px;
    background: var(--button-surface, var(--surface));
    box-shadow: 0 3px 0 var(--edge);
    line-height: 1.15;
    text-align: center;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  label :global(.note) {
    font-size: 0.8em;
  }
  .chosen {
    border-color: var(--brand);
  }
  label[data-deck] {
    background: var(--tile);
  }
  input {
    position: absolute;
    top: 0;
    inset-inline-start: 0;
    width: 2em;
    height: 2em;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
  label:has(:focus-visible) {
    outline: 3px solid var(--ink);
    outline-offset: 2px;
  }
  @media (forced-colors: active) {
    label:not(.chosen) {
      border-width: 1px;
      margin: 2px;
    }
  }
</style>
