<!-- @component The game on the statechart page. -->
<script lang="ts">
  import { useGame } from '$lib/board/context.svelte';
  import Controls from '$lib/board/Controls.svelte';
  import GameView from '$lib/board/GameView.svelte';
  import { endMissOnInput } from '$lib/board/input';
  import Hearts from '$lib/board/level/Hearts.svelte';
  import { useLevelStatus } from '$lib/board/level/levelStatus';
  import SwapAnimation from '$lib/board/level/SwapAnimation.svelte';
  import { getSeatAppearances } from '$lib/board/seatAppearance';
  import { createRewording } from '$lib/board/status';
  import { countHearts } from '$lib/game/hearts';
  import { isSolo } from '$lib/game/state';
  import { useTexts } from '$lib/i18n/context';
  import { pauseWhenHidden } from '$lib/session/gameSession';
  import Button from '$lib/ui/Button.svelte';
  import LoadFailed from '$lib/ui/LoadFailed.svelte';
  import { getIconUrl } from '$lib/ui/urls';
  import { chartTexts } from '$messages/chart';
  import { gameTexts } from '$messages/game';
  import { DEMO_PAIRS } from './demo.svelte';

  const game = useGame();
  const { session } = game;
  const t = useTexts(chartTexts);
  const gameText = useTexts(gameTexts);
  const adjustStatus = useLevelStatus();

  const seats = $derived(
    isSolo(game.state)
      ? []
      : getSeatAppearances(game.state.deal.seats, { iconUrl: getIconUrl }, gameText),
  );

  $effect(() => endMissOnInput(session));
  $effect(() => pauseWhenHidden(session, { shouldResume: true }));
</script>

<section class="panel" aria-label={t('liveGame')}>
  {#if game.snapshot.matches('failed')}
    <LoadFailed onretry={() => session.send({ type: 'RETRY' })} />
  {/if}
  {#if game.state.deal.hasHearts}<Hearts count={countHearts(game.state)} isMetric />{/if}
  <SwapAnimation />
  <GameView
    placeholderPairs={DEMO_PAIRS}
    {seats}
    {adjustStatus}
    reword={createRewording(seats, false, gameText)}
  >
    {#snippet layout({ status, board })}
      <div class="board">{@render board()}</div>
      {@render status()}
    {/snippet}
  </GameView>
  <div class="controls"><Controls /></div>
  {#if game.snapshot.matches('gameOver')}
    <div class="controls">
      {#each ['REVIEW', 'CLOSE', 'RESULT'] as const as type (type)}
        <Button disabled={!game.can({ type })} onclick={() => session.send({ type })}>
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
