<script lang="ts">
  import { useSelector } from '@xstate/svelte';
  import { untrack } from 'svelte';
  import { waitFor } from 'xstate';
  import { browser } from '$app/environment';
  import Lazy from '$lib/components/Lazy.svelte';
  import LoadFailed from '$lib/components/LoadFailed.svelte';
  import { tryAgain } from '$lib/components/tryAgain';
  import type { Series } from '$lib/play/series';

  let props: { game: Series; isCalm: boolean } = $props();

  const game = untrack(() => props.game);
  const setup = useSelector(game.actor, game.setupOf);
  const hasFailed = useSelector(game.actor, (snapshot) => snapshot.matches('failed'));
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
  <Lazy load={() => import('$lib/site/shell/InspectOffer.svelte')}>
    {#snippet children({ default: InspectOffer })}<InspectOffer actor={game.actor} />{/snippet}
  </Lazy>
{/if}
{#if $setup?.deck.own?.id.startsWith('shared-')}
  <Lazy load={() => import('$lib/site/decks/KeepOffer.svelte')}>
    {#snippet children({ default: KeepOffer })}
      {#key $setup?.deck.id}{#if $setup?.deck.own}<KeepOffer own={$setup.deck.own} />{/if}{/key}
    {/snippet}
  </Lazy>
{/if}
{#if $setup?.game.rival && !props.isCalm}
  <Lazy load={() => import('./ToBeat.svelte')}>
    {#snippet children({ default: ToBeat })}
      {#if $setup?.game.rival}<ToBeat rival={$setup.game.rival} />{/if}
    {/snippet}
  </Lazy>
{/if}
