<script lang="ts">
  import confetti from 'canvas-confetti';

  const colors = ['#6741e8', '#ffc233', '#0e9f6e', '#ff6b8b', '#33b5f0'];
  const BURST = { particleCount: 60, spread: 60, startVelocity: 55, ticks: 130, colors };

  function celebrate(canvas: HTMLCanvasElement): () => void {
    // The library's worker has a blob URL, which the content security policy blocks.
    const fire = confetti.create(canvas, {
      useWorker: false,
      disableForReducedMotion: true,
    });
    for (const x of [0, 1]) void fire({ ...BURST, angle: 65 + 50 * x, origin: { x, y: 0.8 } });
    return fire.reset;
  }
</script>

<!-- The size is the window's, because the dialog is not open yet and cannot be measured. -->
<canvas width={innerWidth} height={innerHeight} aria-hidden="true" {@attach celebrate}></canvas>

<style>
  canvas {
    position: fixed;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
</style>
