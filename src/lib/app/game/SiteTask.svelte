<!-- @component Shows a task with what only the site has: saved games, a player and "Keep deck". -->
<script lang="ts">
  import { useGame } from '$lib/board/context.svelte';
  import type { ResultArea } from '$lib/board/result/GameOver.svelte';
  import { getDeckKind } from '$lib/decks/kind';
  import { getDeckName } from '$lib/decks/names';
  import type { TaskHost } from '$lib/features/classroom/tasks/pupilSession.svelte';
  import TaskPart from '$lib/features/classroom/tasks/TaskPart.svelte';
  import { players } from '$lib/features/players/players.svelte';
  import { local } from '$lib/features/players/stores';
  import type { GameSession } from '$lib/session/gameSession';
  import type { DealLink } from '$lib/session/link';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { getAbsoluteUrl } from '$lib/ui/urls';
  import { gameStore } from './savedGames';

  let { area }: { area: ResultArea | 'board' } = $props();

  const game = useGame();
  const session = game.session as GameSession<DealLink>;
  const { id, own } = game.loaded!.deck;
  const host: TaskHost = {
    store: local,
    classPage: getAbsoluteUrl('class/'),
    name: players.current.name,
    unfinished: {
      list: () => gameStore.listUnfinished(),
      resume: (gameId) => session.open({ game: gameId }),
    },
  };
</script>

<TaskPart {area} title={getDeckName(id, own?.name)} {host}>
  {#snippet offers()}
    {#if own && getDeckKind(own.id) === 'shared'}
      <Lazy load={() => import('../ReceivedDeckOffer.svelte')}>
        {#snippet children({ default: ReceivedDeckOffer })}<ReceivedDeckOffer {own} />{/snippet}
      </Lazy>
    {/if}
  {/snippet}
</TaskPart>
