<script lang="ts">
  let { isSecond }: { isSecond: boolean } = $props();

  const STAR = 'm12 2.5 3 6 6.5 1-4.7 4.7 1.1 6.6-5.9-3.1-5.9 3.1 1.1-6.6L2.5 9.5l6.5-1z';
  const RING = 'M12 3a9 9 0 1 0 .01 0';
</script>

<!-- Drawn, because a browser prints no backgrounds. The white rim forgives a printer's drift. -->
<svg viewBox="-16 -16 56 56">
  <rect x="-12" y="-12" width="48" height="48" rx="6" fill={isSecond ? '#0b7285' : '#6741e8'} />
  <path d={isSecond ? RING : STAR} fill={isSecond ? 'none' : '#ffc233'} />
</svg>

<style>
  svg {
    display: block;
  }
  path {
    stroke: #ffc233;
    stroke-width: 3;
    stroke-linejoin: round;
  }
</style>
