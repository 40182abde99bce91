<script lang="ts">
  import { back, forward } from './icons';

  const MIRRORED_IN_RTL = [back, forward];

  let { path }: { path: string } = $props();
</script>

<svg class={{ mirrored: MIRRORED_IN_RTL.includes(path) }} viewBox="0 0 24 24" aria-hidden="true">
  <path d={path} />
</svg>

<style>
  svg {
    flex: none;
    width: var(--icon-size, 1.2em);
    height: var(--icon-size, 1.2em);
    fill: none;
    stroke: currentColor;
    stroke-width: var(--icon-stroke, 2.4);
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  :global([dir='rtl']) .mirrored {
    scale: -1 1;
  }
</style>
