<script lang="ts">
  import type { FaceOfKind } from '$lib/decks/deck';

  let { face }: { face: FaceOfKind<'photo'> } = $props();
</script>

<img src={face.picture} alt="" draggable="false" />

<style>
  img {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: 12%;
    object-fit: contain;
  }
</style>
