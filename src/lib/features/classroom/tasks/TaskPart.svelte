<script lang="ts">
  import { useSelector } from '@xstate/svelte';
  import { untrack } from 'svelte';
  import type { Series } from '$lib/session/series';
  import Score from '../Score.svelte';
  import HandIn from './HandIn.svelte';
  import type { TaskHost } from './host';
  import MyResults from './MyResults.svelte';
  import { noteTry } from './tries';

  interface Props {
    /** Above the board, or a place in the result. */
    place: string;
    game: Series;
    title: string;
    isCalm?: boolean;
    host: TaskHost;
  }

  let { place, title, isCalm, host, ...props }: Props = $props();

  const game = untrack(() => props.game);
  const note = (): ReturnType<typeof noteTry> => noteTry(game, host.store, title);
  const isOver = useSelector(game.actor, (snapshot) => snapshot.matches('gameOver'));
  // Read once: this is about the game that was won, also in the moment when the next is dealt.
  const log = game.actor.getSnapshot().context;
  const won = note();

  $effect(() => {
    if (place !== 'board') return;
    const listeners = (['flipped', 'hinted', 'won'] as const).map((news) =>
      game.actor.on(news, note),
    );
    return () => listeners.forEach((listener) => listener.unsubscribe());
  });
</script>

<!-- What a task adds to a game. Above the board, it also counts the tries. -->
{#if place === 'board'}
  {#key $isOver}<MyResults {host} />{/key}
{:else if !won}
  {#if place === 'more'}<MyResults {host} />{/if}
{:else if place === 'news' && !isCalm}
  <Score {log} />
{:else if place === 'reward'}
  <HandIn {won} {host} />
{/if}
