<script lang="ts">
  import { back, forward } from './icons';

  const POINTING = [back, forward];

  let { path }: { path: string } = $props();
</script>

<svg class={{ pointing: POINTING.includes(path) }} viewBox="0 0 24 24" aria-hidden="true">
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
  :global([dir='rtl']) .pointing {
    scale: -1 1;
  }
</style>
