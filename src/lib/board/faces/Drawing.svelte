<script lang="ts">
  import type { FaceOfKind } from '$lib/decks/deck';

  let { face }: { face: FaceOfKind<'drawing'> } = $props();
</script>

<!-- Inline, because an SVG in an img is a document of its own, which delays the flip. -->
<!-- eslint-disable-next-line svelte/no-at-html-tags -->
<span>{@html face.drawing}</span>

<style>
  span {
    position: absolute;
    inset: 10%;
  }
  span > :global(svg) {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
