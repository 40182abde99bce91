<script lang="ts">
  import confetti from 'canvas-confetti';

  const colors = ['#6741e8', '#ffc233', '#0e9f6e', '#ff6b8b', '#33b5f0'];
  const BURST = { particleCount: 60, spread: 60, startVelocity: 55, ticks: 130, colors };

  function celebrate(canvas: HTMLCanvasElement): () => void {
    // Its worker comes from a blob address, which the content security policy refuses.
    const fire = confetti.create(canvas, {
      useWorker: false,
      disableForReducedMotion: true,
    });
    for (const x of [0, 1]) void fire({ ...BURST, angle: 65 + 50 * x, origin: { x, y: 0.8 } });
    return fire.reset;
  }
</script>

<!-- Sized by the window: its dialog is not open yet, so there is nothing to measure. -->
<canvas width={innerWidth} height={innerHeight} aria-hidden="true" {@attach celebrate}></canvas>

<style>
  canvas {
    position: fixed;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    margin: 0;
    pointer-events: none;
  }
</style>
