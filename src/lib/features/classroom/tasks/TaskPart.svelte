<script lang="ts">
  import { untrack } from 'svelte';
  import { useGame } from '$lib/board/context.svelte';
  import type { ResultArea } from '$lib/board/result/GameOver.svelte';
  import HandIn from './HandIn.svelte';
  import MyResults from './MyResults.svelte';
  import Score from './Score.svelte';
  import { saveTry, type TaskHost } from './tries';

  let { area, title, host }: { area: ResultArea | 'board'; title: string; host: TaskHost } =
    $props();

  const game = useGame();
  const { session } = game;
  const isOver = $derived(game.snapshot.matches('gameOver'));
  // Not reactive, because the next game is dealt a moment before the result is removed.
  const wonTry = untrack(() => saveTry(session, host.store, title));

  $effect(() => {
    if (area !== 'board') return;
    const subscriptions = (['flipped', 'hinted', 'won'] as const).map((type) =>
      session.actor.on(type, () => saveTry(session, host.store, title)),
    );
    return () => subscriptions.forEach((subscription) => subscription.unsubscribe());
  });
</script>

<!-- What a task adds to one area of the game screen. The `board` instance also saves each try. -->
{#if area === 'board'}
  {#key isOver}<MyResults {host} />{/key}
{:else if !wonTry}
  {#if area === 'more'}<MyResults {host} />{/if}
{:else if area === 'summary' && !game.isCalm}
  <Score />
{:else if area === 'reward'}
  <HandIn {wonTry} {host} />
{/if}
