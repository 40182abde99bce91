<script lang="ts">
  import FaceView from '../../board/FaceView.svelte';
  import { stickerFace } from './stickerFace';

  let { id }: { id: string } = $props();
</script>

<span aria-hidden="true">
  {#await stickerFace(id) then face}<FaceView {face} />{:catch}?{/await}
</span>

<style>
  span {
    position: relative;
    display: grid;
    place-items: center;
    width: 100%;
    aspect-ratio: 1;
  }
</style>
