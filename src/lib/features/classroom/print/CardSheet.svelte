<script lang="ts">
  import FaceView from '$lib/board/faces/FaceView.svelte';
  import type { Face } from '$lib/decks/deck';
  import { CARD_SIZES, needsUnderline, PAPERS, type CardSize, type Paper } from './paperLayout';

  interface Props {
    faces: Face[];
    paper: Paper;
    size: CardSize;
    label?: string;
    /** The faces, their backs for the sheet's reverse, or each face above its back. */
    content: 'faces' | 'backs' | 'both';
    hasTwoBacks?: boolean;
  }

  let { faces, paper, size, label, content, hasTwoBacks = false }: Props = $props();

  const PX_PER_MM = 96 / 25.4;
  const STAR = 'm12 2.5 3 6 6.5 1-4.7 4.7 1.1 6.6-5.9-3.1-5.9 3.1 1.1-6.6L2.5 9.5l6.5-1z';
  const RING = 'M12 3a9 9 0 1 0 .01 0';

  let previewWidth = $state(0);

  const { width, height } = $derived(PAPERS[paper]);
</script>

<!-- The back is an SVG because browsers print no backgrounds. Its margin hides misalignment. -->
{#snippet back(index: number)}
  {const isSecond = $derived(hasTwoBacks && index % 2 === 1)}
  <div class="half back">
    <svg viewBox="-16 -16 56 56">
      <rect x="-12" y="-12" width="48" height="48" rx="6" fill={isSecond ? '#0b7285' : '#6741e8'} />
      <path d={isSecond ? RING : STAR} fill={isSecond ? 'none' : '#ffc233'} />
    </svg>
  </div>
{/snippet}

<div
  class="sheet"
  style:--width="{width}mm"
  style:--ratio={width / height}
  style:--scale={previewWidth / (width * PX_PER_MM)}
  style:--side="{CARD_SIZES[size].side}mm"
  style:--columns={CARD_SIZES[size].columns}
  bind:clientWidth={previewWidth}
>
  <ul
    class={['plain-list', content]}
    aria-label={label}
    aria-hidden={content === 'backs' || undefined}
  >
    {#each faces as face, index (index)}
      {#if content === 'backs'}
        <li data-print-back>{@render back(index)}</li>
      {:else}
        <li data-print-card aria-label={face.name}>
          <div class="half">
            <div class={['face', { underlined: needsUnderline(face) }]}><FaceView {face} /></div>
          </div>
          {#if content === 'both'}{@render back(index)}{/if}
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
  /* The grid is centred, so that faces and backs line up on paper of any width. */
  ul {
    display: grid;
    grid-template-columns: repeat(var(--columns), var(--side));
    justify-content: center;
    padding: 0.5mm 0;
  }
  /* The backs are mirrored, because the sheet is flipped on its long edge. */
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
  /* The back is printed upside down, so that it is upright once folded behind its face. */
  .both .back {
    border-bottom: 1px dashed #999;
    rotate: 180deg;
  }
  svg {
    display: block;
  }
  path {
    stroke: #ffc233;
    stroke-width: 3;
    stroke-linejoin: round;
  }
  /* Adjacent cards share one cutting line. */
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
  /* The preview scales the printed layout down, so that text is fitted to the cards only once. */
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
