<!-- @component Radio buttons that look like tiles. `children` renders the content of one tile. -->
<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import { isHydrated } from './page.svelte';
  import CheckBadge from './CheckBadge.svelte';

  interface Props {
    legend: string;
    isLegendHidden?: boolean;
    options: readonly Value[];
    value: Value;
    /** The minimum width of an option, in em. */
    minWidthEm?: number;
    /** Sets `data-deck` to each option, which gives the tile that deck's colour. */
    hasDeckColours?: boolean;
    onchange: (value: Value) => void;
    children: Snippet<[Value]>;
    /** Rendered after the options, in the same grid. */
    after?: Snippet;
  }

  let {
    legend,
    isLegendHidden,
    options,
    value,
    minWidthEm = 7.5,
    hasDeckColours,
    onchange,
    children,
    after,
  }: Props = $props();

  const name = $props.id();
</script>

<fieldset role="radiogroup" disabled={!isHydrated()}>
  <legend class={{ 'visually-hidden': isLegendHidden }}>{legend}</legend>
  <div class={{ fluid: options.length <= 3 || hasDeckColours }} style:--width="{minWidthEm}em">
    {#each options as option (option)}
      <label
        class={['raised centred wrap-anywhere', { selected: option === value }]}
        data-deck={hasDeckColours ? option : undefined}
      >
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
  /* In a flex layout, a long word widens its option instead of breaking. */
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
    gap: 0.15em;
    min-height: 48px;
    padding: var(--choice-padding, 0.45em 0.3em);
    border: 3px solid transparent;
    border-radius: 18px;
  }
  label :global(.note) {
    font-size: 0.8em;
  }
  .selected {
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
  @media (forced-colors: active) {
    label:not(.selected) {
      border-width: 1px;
      margin: 2px;
    }
  }
</style>
