<script lang="ts">
  import { useSelector } from '@xstate/svelte';
  import { untrack } from 'svelte';
  import { waitFor } from 'xstate';
  import { browser } from '$app/environment';
  import Lazy from '$lib/ui/Lazy.svelte';
  import LoadFailed from '$lib/ui/LoadFailed.svelte';
  import { tryAgain } from '$lib/ui/tryAgain';
  import type { Series } from '$lib/session/series';
  import KeepDeck from './KeepDeck.svelte';

  let props: { game: Series } = $props();

  const game = untrack(() => props.game);
  const setup = useSelector(game.actor, game.setupOf);
  const hasFailed = useSelector(game.actor, (snapshot) => snapshot.matches('failed'));
  const showsResult = useSelector(game.actor, (now) => now.matches({ gameOver: 'result' }));
  const offersInspector = browser && new URLSearchParams(location.search).has('inspect');

  async function retry(): Promise<boolean> {
    game.send({ type: 'RETRY' });
    return !(await waitFor(game.actor, (snapshot) => !snapshot.matches('loading'))).matches(
      'failed',
    );
  }
</script>

{#if $hasFailed}<LoadFailed onretry={() => tryAgain(retry)} />{/if}
{#if offersInspector}
  <Lazy load={() => import('$lib/features/visualizer/InspectOffer.svelte')}>
    {#snippet children({ default: InspectOffer })}<InspectOffer actor={game.actor} />{/snippet}
  </Lazy>
{/if}
{#if $setup?.game.task}
  <Lazy load={() => import('./Task.svelte')}>
    {#snippet children({ default: Task })}
      {#key $setup?.game.task}<Task place="board" {game} />{/key}
    {/snippet}
  </Lazy>
{/if}
<KeepDeck own={$setup?.deck.own} isHidden={$showsResult} />
