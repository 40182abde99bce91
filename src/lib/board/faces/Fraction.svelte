<script lang="ts">
  import type { FaceOfKind } from '$lib/decks/deck';

  let { face }: { face: FaceOfKind<'fraction'> } = $props();

  const angle = $derived((2 * Math.PI) / face.parts);
</script>

<svg viewBox="-50 -50 100 100" aria-hidden="true">
  {#each { length: face.parts }, part}
    <path
      d="M0 0V-48A48 48 0 0 1 {48 * Math.sin(angle)} {-48 * Math.cos(angle)}Z"
      fill={part < face.coloured ? '#ff7a45' : '#fff'}
      transform="rotate({(360 * part) / face.parts})"
    />
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    inset: 7%;
    width: 86%;
    height: 86%;
    stroke: #2b2150;
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
</style>
