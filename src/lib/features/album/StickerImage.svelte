<script lang="ts">
  import type { StickerFinish } from './album';
  import FaceView from '$lib/board/faces/FaceView.svelte';
  import type { Face } from '$lib/decks/deck';

  /** Without a finish, the sticker is drawn as the outline of one that is still missing. */
  let { face, finish }: { face: Face | undefined; finish: StickerFinish | undefined } = $props();
</script>

<span class={['sticker', finish ?? 'missing']} aria-hidden="true">
  <span class="picture">
    {#if face}<FaceView {face} />{/if}
  </span>
  {#if finish === 'shiny'}
    <svg viewBox="0 0 24 24"><path d="M12 1q1 10 11 11-10 1-11 11Q11 13 1 12q10-1 11-11z" /></svg>
  {/if}
</span>

<style>
  .sticker {
    position: relative;
    display: block;
    width: 100%;
    aspect-ratio: 1;
    border: 2px solid #fff;
    border-radius: 50%;
    background: #fff;
    box-shadow: 0 3px 0 #0002;
  }
  .picture {
    position: absolute;
    inset: 6%;
  }
  .shiny {
    border-color: #e89b00;
    background: repeating-conic-gradient(#ffd75e 0 15deg, #fff3c4 0 30deg);
  }
  .missing {
    border: 2px dashed color-mix(in srgb, var(--ink) 35%, transparent);
    background: none;
    box-shadow: none;
  }
  .missing .picture {
    inset: 12%;
    filter: contrast(0);
    opacity: 0.45;
  }
  svg {
    position: absolute;
    top: -8%;
    right: -8%;
    width: 38%;
    fill: #fff;
    stroke: #c77f00;
    stroke-width: 1.5;
    stroke-linejoin: round;
  }
  @media (forced-colors: active) {
    .sticker:not(.missing) {
      forced-color-adjust: none;
    }
  }
</style>
