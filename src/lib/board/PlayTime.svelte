<script lang="ts">
  import { useSelector } from '@xstate/svelte';
  import { untrack } from 'svelte';
  import { elapsed } from '$lib/game/stopwatch';
  import { formatTime } from '$lib/i18n/format';
  import type { Game } from '$lib/session/createGame';

  let { game }: { game: Game } = $props();

  const { actor, now } = untrack(() => game);
  const stopwatch = useSelector(actor, ({ context }) => context.stopwatch);
  let shown = $state(0);

  // Wakes when the next second is due, and not at all while the clock stands still.
  $effect(() => {
    const watch = $stopwatch;
    let timer: ReturnType<typeof setTimeout> | undefined;
    (function show(): void {
      const time = elapsed(watch, now());
      shown = time;
      if (watch.since !== null) timer = setTimeout(show, 1000 - (time % 1000));
    })();
    return () => clearTimeout(timer);
  });
</script>

<span data-metric="time">{formatTime(shown)}</span>
