<script lang="ts">
  import { getElapsed } from '$lib/game/stopwatch';
  import { formatTime } from '$lib/i18n/format';
  import { useGame } from './context.svelte';

  const game = useGame();
  const stopwatch = $derived(game.state.stopwatch);
  let shownTime = $state(0);

  // The timer fires at each full second, and only while the stopwatch runs.
  $effect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    (function update(): void {
      const time = getElapsed(stopwatch, game.session.now());
      shownTime = time;
      if (stopwatch.since !== null) timer = setTimeout(update, 1000 - (time % 1000));
    })();
    return () => clearTimeout(timer);
  });
</script>

<span data-metric="time">{formatTime(shownTime)}</span>
