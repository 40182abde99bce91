<!-- @component One side of a row: a button that turns into a text field when it is pressed. -->
<script lang="ts">
  import { tick } from 'svelte';
  import LibraryPicture from '$lib/decks/LibraryPicture.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { soundOn } from '$lib/ui/icons';
  import type { RenderedRow } from '../../rows';
  import { isTextSide, toSideParts } from '../../sides';
  import { useEditor } from '../editorView.svelte';
  import SideTextField from './SideTextField.svelte';

  let { row, sideIndex }: { row: RenderedRow; sideIndex: number } = $props();

  const { t, send } = useEditor();

  let button: HTMLElement | undefined = $state();

  const { id, pair } = $derived(row);
  const isOpen = $derived(row.openSideIndex === sideIndex);
  // A pair with one side is played as two equal cards, so a blank side shows the other side.
  const side = $derived(toSideParts(pair[sideIndex] || (isOpen ? '' : pair[1 - sideIndex])));
  const label = $derived(
    t('changeWords', { words: side.name }) + (side.sound ? ` (${t('hasSound')})` : ''),
  );

  function onblur(): void {
    const target = { id, sideIndex };
    // Blur also fires while Svelte is removing the field, when state must not be changed.
    queueMicrotask(() => send({ type: 'CLOSE_ROW', target }));
  }

  async function closeAndRefocus(): Promise<void> {
    send({ type: 'CLOSE_ROW', target: { id, sideIndex } });
    await tick();
    button?.focus();
  }
</script>

{#snippet media()}
  {#if side.picture}
    <img src={side.picture} alt={side.name} />
  {:else if side.icon}
    <span class="icon"><LibraryPicture icon={side.icon} /></span>
  {/if}
  {#if side.sound}<span class="sound"><Icon path={soundOn} /></span>{/if}
{/snippet}

{#if isOpen}
  <div data-side>
    {@render media()}
    <SideTextField {id} {pair} {sideIndex} isInline onenter={closeAndRefocus} {onblur} />
  </div>
{:else}
  <button
    bind:this={button}
    type="button"
    data-side
    dir="auto"
    aria-label={label}
    tabindex={row.isTabStop ? undefined : -1}
    onclick={() => send({ type: 'OPEN_ROW', target: { id, sideIndex } })}
  >
    {#if side.picture || side.icon || side.sound}{@render media()}{/if}<span
      class={{ caption: !isTextSide(side) }}
    >
      {side.name}
    </span>
  </button>
{/if}

<style>
  [data-side] {
    display: grid;
    align-self: stretch;
    place-content: center;
    place-items: center;
    grid-template-columns: minmax(0, 1fr);
    min-height: 44px;
    padding: 0.25em 0.15em;
    border: 2px var(--card-line, solid) var(--card-edge, var(--back));
    border-radius: var(--radius);
    background: #fff;
    box-shadow: 0 3px 0 var(--edge);
    color: var(--dark-ink);
    font-size: 1em;
    line-height: 1.15;
    text-align: center;
    white-space: pre-line;
    overflow-wrap: anywhere;
    cursor: text;
    touch-action: manipulation;
  }
  div[data-side] {
    background: #fff6d9;
  }
  @media (hover: hover) {
    button:hover {
      background: #fff6d9;
    }
  }
  button:focus-visible,
  div[data-side] {
    outline: var(--focus-ring);
    outline-offset: -1px;
  }
  div :global(textarea) {
    min-height: 0;
    padding: 0;
    border: 0;
    border-radius: 0;
    outline: 0;
    background: none;
    text-align: center;
  }
  img {
    width: 100%;
    height: 5em;
    object-fit: contain;
  }
  .icon {
    width: 2.8em;
  }
  .sound {
    display: flex;
    color: #6741e8;
  }
  .caption {
    color: #655b8a;
    font-size: 0.8em;
  }
</style>
