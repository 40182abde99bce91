<!-- @component Draws a picture from the game's library. It fills the nearest positioned ancestor. -->
<script lang="ts">
  let { svg }: { svg: string } = $props();
</script>

<!-- The SVG is inline, because in an img it is a document of its own, which delays the flip. -->
<!-- eslint-disable-next-line svelte/no-at-html-tags -- It comes from the build, never from a user. -->
<span class="drawing">{@html svg}</span>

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
