<script lang="ts">
  import type { Snippet } from 'svelte';
  import { readyDeckContent, readyDeckLink } from '$lib/site/decks/readyDecks';
  import { siteUrl } from '$lib/site/shell/urls';
  import Button from '$lib/components/Button.svelte';
  import { pencil, play } from '$lib/components/icons';
  import Icon from '$lib/components/Icon.svelte';
  import Lazy from '$lib/components/Lazy.svelte';
  import { openCopyInEditor } from '$lib/editor/arrival';
  import { writeLink } from '$lib/play/link';
  import { useTexts } from '$lib/text/context';
  import { schoolTexts } from '$messages/school';
  import Sample from './Sample.svelte';

  interface Props {
    id: string;
    title: string;
    colour: string;
    /** The pair that stands for the deck. */
    pair?: number;
    /** The deck's choice. */
    children?: Snippet;
  }

  let { id, title, colour, pair = 0, children }: Props = $props();

  const t = useTexts(schoolTexts);
  const titleId = $props.id();
  const link = $derived(readyDeckLink(id));
  let isOpen = $state(false);
</script>

<div class="tile" role="group" aria-labelledby={titleId} style:--colour={colour}>
  <a href={siteUrl(writeLink(link))}>
    <Sample {id} {pair} />
    <span class="title"><span id={titleId}>{title}</span><Icon path={play} /></span>
  </a>
  <div class="rest">
    {@render children?.()}
    <details bind:open={isOpen}>
      <summary>{t('more')}</summary>
      {#if isOpen}
        {#key id}
          <Lazy
            load={() =>
              Promise.all([readyDeckContent(id), import('$lib/site/share/ShareDeck.svelte')])}
          >
            {#snippet children([deck, { default: ShareDeck }])}
              <div class="stack">
                <ShareDeck {deck} ready={link} />
                <Button icon={pencil} onclick={() => openCopyInEditor(deck)}>{t('copy')}</Button>
              </div>
            {/snippet}
          </Lazy>
        {/key}
      {/if}
    </details>
  </div>
</div>

<style>
  .tile {
    --button-surface: var(--paper);
    border-radius: 20px;
    background: var(--surface);
    box-shadow: 0 4px 0 var(--edge);
  }
  a {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
    padding: 0.9em 0.5em 0.55em;
    border: 1px solid transparent;
    border-radius: 20px;
    background: var(--colour);
    box-shadow: 0 4px 0 color-mix(in srgb, var(--colour) 70%, #000);
    color: #2b2150;
    text-decoration: none;
    touch-action: manipulation;
  }
  a:active {
    translate: 0 3px;
    box-shadow: none;
  }
  @media (hover: hover) {
    a:hover {
      --tilt: 8deg;
    }
  }
  .title {
    --icon-size: 0.85em;
    --icon-stroke: 3.5;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.2em;
    font-size: clamp(1em, 4.5vw, 1.25em);
    line-height: 1.1;
    text-align: center;
    hyphens: auto;
    overflow-wrap: anywhere;
  }
  .rest {
    padding: 0.4em 0.6em 0;
  }
  summary {
    min-height: 44px;
    color: var(--soft);
  }
  .stack {
    --button-flow: column;
    --button-padding: 0.2em;
    font-size: 0.9em;
    padding-block-end: 0.8em;
  }
</style>
