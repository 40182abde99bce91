<script lang="ts">
  import confetti from 'canvas-confetti';

  function celebrate(canvas: HTMLCanvasElement): () => void {
    // Its worker comes from a blob address, which the content security policy refuses.
    const fire = confetti.create(canvas, {
      resize: true,
      useWorker: false,
      disableForReducedMotion: true,
    });
    const colors = ['#6741e8', '#ffc233', '#0e9f6e', '#ff6b8b', '#33b5f0'];
    for (const x of [0, 1]) {
      const angle = 60 + 60 * x;
      void fire({
        particleCount: 60,
        spread: 65,
        angle,
        origin: { x, y: 0.75 },
        colors,
        ticks: 130,
      });
    }
    return () => fire.reset();
  }
</script>

<canvas aria-hidden="true" {@attach celebrate}></canvas>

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
