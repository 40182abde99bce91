<script lang="ts">
  import { useSelector } from '@xstate/svelte';
  import { untrack } from 'svelte';
  import { iconUrl } from '$lib/site/shell/urls';
  import { continueOnInput } from '$lib/board/continueOnInput';
  import Controls from '$lib/board/Controls.svelte';
  import GameView from '$lib/board/GameView.svelte';
  import { tableWording } from '$lib/board/tableWording';
  import Button from '$lib/components/Button.svelte';
  import LoadFailed from '$lib/components/LoadFailed.svelte';
  import Switch from '$lib/components/Switch.svelte';
  import { phaseOf } from '$lib/game/phase';
  import { isSolo } from '$lib/game/table';
  import { playersOf } from '$lib/players/looks';
  import { useTexts } from '$lib/text/context';
  import { chartTexts } from '$messages/chart';
  import { gameTexts } from '$messages/game';
  import { DEMO_PAIRS, type Demo } from './demo.svelte';

  let props: { demo: Demo } = $props();

  const t = useTexts(chartTexts);
  const gameText = useTexts(gameTexts);
  const demo = untrack(() => props.demo);
  const { game } = demo;
  const snapshot = useSelector(game.actor, (current) => current);

  const table = $derived($snapshot.context);
  const players = $derived(isSolo(table) ? [] : playersOf(table.deal.seats, { iconUrl }, gameText));

  $effect(() => continueOnInput(game));
</script>

<section class="panel" aria-label={t('liveGame')}>
  {#if $snapshot.matches('failed')}<LoadFailed onretry={() => game.send({ type: 'RETRY' })} />{/if}
  <p class="state">{t('state')}: <code>{phaseOf($snapshot)}</code></p>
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
  <div class="controls"><Controls {game} snapshot={$snapshot} /></div>
  {#if $snapshot.matches('gameOver')}
    <div class="controls">
      {#each ['REVIEW', 'CLOSE', 'RESULT'] as const as type (type)}
        <Button disabled={!game.can($snapshot, { type })} onclick={() => game.send({ type })}>
          <code>{type}</code>
        </Button>
      {/each}
    </div>
  {/if}
  <Switch label={t('slow')} checked={demo.isSlow} onchange={(checked) => (demo.isSlow = checked)} />
  <Switch
    label={t('computer')}
    checked={demo.hasOpponent}
    onchange={(checked) => {
      demo.hasOpponent = checked;
      game.open();
    }}
  />
  <Switch
    label={t('lookFirst')}
    checked={demo.looksFirst}
    onchange={(checked) => {
      demo.looksFirst = checked;
      game.open();
    }}
  />
</section>

<style>
  .state {
    text-align: center;
  }
  code {
    color: var(--brand);
  }
  .board {
    position: relative;
    height: 10.5em;
    margin-top: 0.3em;
  }
  .controls {
    --button-flow: column;
    --button-padding: 0.1em;
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 6px;
    margin-bottom: 0.7em;
    font-size: 0.9em;
  }
</style>
