<!-- @component The rows above the board: a load failure, the inspector, a title, a task or a shared deck. -->
<script lang="ts">
  import { waitFor } from 'xstate';
  import { browser } from '$app/environment';
  import { useGame } from '$lib/board/context.svelte';
  import { getDeckKind } from '$lib/decks/kind';
  import Lazy from '$lib/ui/Lazy.svelte';
  import LoadFailed from '$lib/ui/LoadFailed.svelte';
  import { retryOrReload } from '$lib/ui/page.svelte';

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
  <Lazy load={() => import('$lib/features/classroom/share/WhiteboardTitle.svelte')}>
    {#snippet children({ default: WhiteboardTitle })}<WhiteboardTitle {deck} />{/snippet}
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
