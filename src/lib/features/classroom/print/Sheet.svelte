<script lang="ts">
  import RichFace from '$lib/board/faces/RichFace.svelte';
  import { CARD_SIZES, needsUnderline, PAPERS } from '../sheets';
  import type { CardSize, Paper } from '../sheets';
  import type { Face } from '$lib/decks/deck';
  import PaperBack from './PaperBack.svelte';

  interface Props {
    faces: Face[];
    paper: Paper;
    size: CardSize;
    label?: string;
    /** The faces, their backs for the sheet's reverse, or each face above its back. */
    shows: 'faces' | 'backs' | 'both';
    twoBacks?: boolean;
  }

  let { faces, paper, size, label, shows, twoBacks = false }: Props = $props();

  const PX_PER_MM = 96 / 25.4;

  let shownWidth = $state(0);

  const { width, height } = $derived(PAPERS[paper]);
</script>

{#snippet back(index: number)}
  <div class="half back"><PaperBack isSecond={twoBacks && index % 2 === 1} /></div>
{/snippet}

<div
  class="sheet"
  style:--width="{width}mm"
  style:--ratio={width / height}
  style:--scale={shownWidth / (width * PX_PER_MM)}
  style:--side="{CARD_SIZES[size].side}mm"
  style:--columns={CARD_SIZES[size].columns}
  bind:clientWidth={shownWidth}
>
  <ul class={shows} aria-label={label} aria-hidden={shows === 'backs' || undefined}>
    {#each faces as face, index (index)}
      {#if shows === 'backs'}
        <li data-print-back>{@render back(index)}</li>
      {:else}
        <li data-print-card aria-label={face.name}>
          <div class="half">
            <div class={['face', { underlined: needsUnderline(face) }]}><RichFace {face} /></div>
          </div>
          {#if shows === 'both'}{@render back(index)}{/if}
        </li>
      {/if}
    {/each}
  </ul>
</div>

<style>
  .sheet {
    direction: ltr;
    break-inside: avoid;
  }
  .sheet:not(:last-child) {
    break-after: page;
  }
  /* Centred, so that the columns meet their backs whatever the paper's width. */
  ul {
    display: grid;
    grid-template-columns: repeat(var(--columns), var(--side));
    justify-content: center;
    margin: 0;
    padding: 0.5mm 0;
    list-style: none;
  }
  /* Turned over its long edge, a sheet has its first column on the right. */
  .backs {
    direction: rtl;
  }
  li,
  .half {
    position: relative;
  }
  .half {
    height: var(--side);
  }
  /* Folded up behind its face, the back stands upright. */
  .both .back {
    box-sizing: border-box;
    border-bottom: 1px dashed #999;
    rotate: 180deg;
  }
  /* Neighbours share one line to cut along. */
  [data-print-card]::after {
    content: '';
    position: absolute;
    inset: -0.5px;
    border: 1px solid #999;
  }
  .face {
    position: absolute;
    inset: 2mm;
    contain: strict;
  }
  .underlined :global([dir]) {
    text-decoration: underline 0.06em;
    text-underline-offset: 0.08em;
  }
  /* The preview is the printed layout made small, so that words are fitted only once. */
  @media screen {
    .sheet {
      position: relative;
      aspect-ratio: var(--ratio);
      overflow: hidden;
      border-radius: 6px;
      background: #fff;
      box-shadow: 0 0 0 2px var(--edge);
    }
    ul {
      position: absolute;
      width: var(--width);
      padding-top: 12mm;
      transform-origin: 0 0;
      scale: var(--scale);
    }
  }
</style>
