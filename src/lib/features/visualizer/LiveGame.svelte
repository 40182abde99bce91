<script lang="ts">
  import { iconUrl } from '$lib/ui/urls';
  import { continueOnInput } from '$lib/board/continueOnInput';
  import Controls from '$lib/board/Controls.svelte';
  import GameView from '$lib/board/GameView.svelte';
  import { tableWording } from '$lib/board/tableWording';
  import Button from '$lib/ui/Button.svelte';
  import LoadFailed from '$lib/ui/LoadFailed.svelte';
  import type { GameSnapshot } from '$lib/game/machine';
  import { isSolo } from '$lib/game/state';
  import { pauseWhenAway } from '$lib/session/hiddenTab';
  import type { Series } from '$lib/session/series';
  import { playersOf } from '$lib/board/seatAppearance';
  import { useTexts } from '$lib/i18n/context';
  import { chartTexts } from '$messages/chart';
  import { gameTexts } from '$messages/game';
  import { DEMO_PAIRS } from './demo.svelte';

  let { game, snapshot }: { game: Series; snapshot: GameSnapshot } = $props();

  const t = useTexts(chartTexts);
  const gameText = useTexts(gameTexts);

  const table = $derived(snapshot.context);
  const players = $derived(isSolo(table) ? [] : playersOf(table.deal.seats, { iconUrl }, gameText));

  $effect(() => continueOnInput(game));
  $effect(() => pauseWhenAway(game, { resumes: true }));
</script>

<section class="panel" aria-label={t('liveGame')}>
  {#if snapshot.matches('failed')}<LoadFailed onretry={() => game.send({ type: 'RETRY' })} />{/if}
  <GameView
    {game}
    waitingPairs={DEMO_PAIRS}
    {players}
    reword={tableWording(players, false, gameText)}
  >
    {#snippet layout({ status, board })}
      <div class="board">{@render board()}</div>
      {@render status()}
    {/snippet}
  </GameView>
  <div class="controls"><Controls {game} {snapshot} /></div>
  {#if snapshot.matches('gameOver')}
    <div class="controls">
      {#each ['REVIEW', 'CLOSE', 'RESULT'] as const as type (type)}
        <Button disabled={!game.can(snapshot, { type })} onclick={() => game.send({ type })}>
          <code>{type}</code>
        </Button>
      {/each}
    </div>
  {/if}
</section>

<style>
  .board {
    position: relative;
    height: 9em;
  }
  .controls {
    --button-flow: column;
    --button-padding: 0.1em;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(4.5em, 1fr));
    gap: 6px;
    margin-bottom: 0.4em;
    font-size: 0.85em;
  }
</style>
