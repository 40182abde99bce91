<script lang="ts">
  import type { Face } from '$lib/decks/deck';
  import Drawing from './faces/Drawing.svelte';
  import { isPlain, richFaces } from './faces/load.svelte';

  let { face }: { face: Face } = $props();
</script>

<!-- Fills the nearest positioned parent. -->
{#if face.kind === 'drawing' && isPlain(face)}
  <Drawing {face} />
{:else}
  {const rich = $derived(richFaces())}
  {#if rich}<rich.RichFace {face} />{/if}
{/if}
