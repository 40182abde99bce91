<script lang="ts">
  import { untrack } from 'svelte';
  import { isSolo } from '$lib/game/table';
  import type { Game } from '../game.svelte';
  import SoloResult from './SoloResult.svelte';
  import TableResult from './TableResult.svelte';

  interface Props {
    game: Game;
    onclose: () => void;
    onreview: () => void;
  }

  let { game, onclose, onreview }: Props = $props();

  // Read once: the dialog is about this game, also in the moment when the next is dealt.
  const { table, setup, outcome } = untrack(() => ({
    table: game.session.actor.getSnapshot().context,
    setup: game.setup!,
    outcome: game.outcome!,
  }));
  const onagain = (): void => game.dealAgain();
</script>

{#if isSolo(table)}
  <SoloResult {table} {setup} broken={outcome.broken} {onclose} {onagain} {onreview} />
{:else}
  <TableResult {table} wins={outcome.wins} {onclose} {onagain} />
{/if}
