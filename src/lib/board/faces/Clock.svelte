<script lang="ts">
  import type { FaceOfKind } from '$lib/decks/deck';

  let { face }: { face: FaceOfKind<'clock'> } = $props();
</script>

<svg viewBox="-50 -50 100 100" aria-hidden="true">
  <circle r="48.5" fill="#fff" stroke="#2b2150" stroke-width="2" />
  {#each { length: 12 }, index}
    {const angle = ((index + 1) * Math.PI) / 6}
    <text x={38 * Math.sin(angle)} y={5.5 - 38 * Math.cos(angle)}>{index + 1}</text>
  {/each}
  <path d="M0 0V-30" stroke="#1769d2" stroke-width="3" transform="rotate({face.minute * 6})" />
  <path
    d="M0 0V-18"
    stroke="#d6284b"
    stroke-width="6"
    transform="rotate({face.hour * 30 + face.minute / 2})"
  />
  <circle r="3.5" />
</svg>

<style>
  svg {
    position: absolute;
    inset: 2%;
    width: 96%;
    height: 96%;
    fill: #2b2150;
    font-size: 16px;
    stroke-linecap: round;
    text-anchor: middle;
  }
</style>
