<script lang="ts">
  import type { Face } from '../decks/deck';
  import { fitText } from './fitText';

  let { face }: { face: Face } = $props();
</script>

{#if face.picture}
  <img src={face.picture} alt="" draggable="false" class={{ photo: face.isPhoto }} />
{:else}
  {#key face.name}
    <span class="box" {@attach fitText}>
      <span class="text" lang={face.language} dir="auto">{face.name}</span>
    </span>
  {/key}
{/if}

<style>
  img {
    position: absolute;
    inset: 12%;
    width: 76%;
    height: 76%;
    object-fit: contain;
  }
  .photo {
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: 12%;
  }
  .box {
    position: absolute;
    inset: 5%;
    container-type: size;
    display: flex;
    align-items: center;
  }
  .text {
    width: 100%;
    font-size: calc(var(--fit, 0.1) * 100cqh);
    line-height: 1.15;
    text-align: center;
    white-space: pre-line;
    overflow-wrap: normal;
  }
  .text:global([data-broken]) {
    hyphens: auto;
    overflow-wrap: anywhere;
  }
</style>
