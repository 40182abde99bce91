<script lang="ts">
  import type { FaceOfKind } from '$lib/decks/deck';
  import { getHeapCoordinates } from '$lib/decks/ready/heap';

  let { face }: { face: FaceOfKind<'heap'> } = $props();

  const places = $derived(getHeapCoordinates(face.count));
  const width = $derived(Math.max(...places.map(([x]) => x)) + 1);
  const height = $derived(Math.max(...places.map(([, y]) => y)) + 1);
</script>

<svg class="heap" viewBox="0 0 {width} {height}">
  {#each places as [x, y], index (index)}
    <!-- eslint-disable-next-line svelte/no-at-html-tags -->
    <svg {x} {y} width="1" height="1">{@html face.drawing}</svg>
  {/each}
</svg>

<style>
  .heap {
    position: absolute;
    inset: 6%;
    width: 88%;
    height: 88%;
  }
</style>
