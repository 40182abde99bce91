<script lang="ts">
  import { tick } from 'svelte';
  import { editorTexts } from '$messages/editor';
  import Icon from '$lib/ui/Icon.svelte';
  import { soundOn } from '$lib/ui/icons';
  import type { Pair } from '$lib/decks/schema';
  import LibraryPicture from '$lib/decks/LibraryPicture.svelte';
  import { useTexts } from '$lib/i18n/context';
  import type { Send } from '../../machine';
  import { isWritten, partsOf } from '../../sides';
  import WordsField from './SideTextField.svelte';

  interface Props {
    id: number;
    pair: Pair;
    at: number;
    isOpen: boolean;
    tabindex: number | undefined;
    send: Send;
  }

  let { id, pair, at, isOpen, tabindex, send }: Props = $props();

  const t = useTexts(editorTexts);

  let button: HTMLElement | undefined = $state();

  // A side alone pairs with itself, so a blank one shows the other.
  const side = $derived(partsOf(pair[at] || (isOpen ? '' : pair[1 - at])));
  const label = $derived(
    t('changeWords', { words: side.name }) + (side.sound ? ` (${t('hasSound')})` : ''),
  );

  function close(): void {
    const place = { id, at };
    // Later, since a field also loses the focus while the page is taking it away.
    queueMicrotask(() => send({ type: 'CLOSE_ROW', place }));
  }

  async function finish(): Promise<void> {
    send({ type: 'CLOSE_ROW', place: { id, at } });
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
    <WordsField {id} {pair} {at} {send} isInPlace onenter={finish} onblur={close} />
  </div>
{:else}
  <button
    bind:this={button}
    type="button"
    data-side
    dir="auto"
    aria-label={label}
    {tabindex}
    onclick={() => send({ type: 'OPEN_ROW', place: { id, at } })}
  >
    {#if side.picture || side.icon || side.sound}{@render media()}{/if}<span
      class={{ caption: !isWritten(side) }}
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
    border-radius: 14px;
    background: #fff;
    box-shadow: 0 3px 0 var(--edge);
    color: #2b2150;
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
    outline: 3px solid var(--ink);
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
