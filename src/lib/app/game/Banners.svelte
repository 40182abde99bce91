<!-- @component The rows above the board: a load failure, the inspector, a title, a task or a shared deck. -->
<script lang="ts">
  import { waitFor } from 'xstate';
  import { browser } from '$app/environment';
  import { useGame } from '$lib/board/context.svelte';
  import { getDeckKind } from '$lib/decks/kind';
  import Lazy from '$lib/ui/Lazy.svelte';
  import LoadFailed from '$lib/ui/LoadFailed.svelte';
  import { retryOrReload } from '$lib/ui/page.svelte';
  import UserText from '$lib/ui/UserText.svelte';

  const game = useGame();
  const { actor, send } = game.session;
  const task = $derived(game.loaded?.game.task);
  const own = $derived(game.loaded?.deck.own);
  const isResultOpen = $derived(game.snapshot.matches({ gameOver: 'result' }));
  const hasInspectParameter = browser && new URLSearchParams(location.search).has('inspect');

  async function retry(): Promise<boolean> {
    send({ type: 'RETRY' });
    const snapshot = await waitFor(actor, (next) => !next.matches('loading'));
    return !snapshot.matches('failed');
  }
</script>

{#if game.snapshot.matches('failed')}<LoadFailed onretry={() => retryOrReload(retry)} />{/if}
{#if hasInspectParameter}
  <Lazy load={() => import('$lib/features/visualizer/InspectOffer.svelte')}>
    {#snippet children({ default: InspectOffer })}<InspectOffer />{/snippet}
  </Lazy>
{/if}
{#if game.lastLoaded?.game.options?.whiteboard}
  {const { deck } = $derived(game.lastLoaded)}
  <Lazy load={() => import('$lib/decks/names')}>
    {#snippet children({ getDeckName })}
      <h2 class="centred wrap-anywhere">
        <UserText text={getDeckName(deck.id, deck.own?.name)} />
      </h2>
    {/snippet}
  </Lazy>
{/if}
{#if task}
  <Lazy load={() => import('./SiteTask.svelte')}>
    {#snippet children({ default: SiteTask })}{#key task}<SiteTask area="board" />{/key}{/snippet}
  </Lazy>
{:else if own && getDeckKind(own.id) === 'shared'}
  <Lazy load={() => import('../ReceivedDeckOffer.svelte')}>
    {#snippet children({ default: ReceivedDeckOffer })}
      <!-- This offer is hidden while the result dialog shows the same one. -->
      {#key own?.id}{#if own}<ReceivedDeckOffer {own} isHidden={isResultOpen} />{/if}{/key}
    {/snippet}
  </Lazy>
{/if}

<style>
  h2 {
    width: 100%;
    color: var(--brand);
    font-size: 1.3em;
    line-height: 1.15;
  }
</style>
