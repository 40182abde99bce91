<script lang="ts">
  import { useSelector } from '@xstate/svelte';
  import { untrack, type Snippet } from 'svelte';
  import { gameTexts } from '$messages/game';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { pairCount } from '$lib/game/deal';
  import type { Result } from '$lib/game/scoring';
  import { DEFAULT_SIZE, getBoardSize } from '$lib/game/sizes';
  import type { Series } from '$lib/session/series';
  import { getSeatAppearances, type SeatProfiles } from './seatAppearance';
  import { useTexts } from '$lib/i18n/context';
  import { continueOnInput } from './input';
  import Controls from './Controls.svelte';
  import Figures from './Metrics.svelte';
  import GameView from './GameView.svelte';
  import Instruction from './Instruction.svelte';
  import PauseVeil from './PauseVeil.svelte';
  import { createRewording } from './status';
  import type { Additions } from './result/places';
  import Seats from './Seats.svelte';
  import Stage from './GameLayout.svelte';
  import Tools from './Tools.svelte';

  interface Props {
    game: Series;
    cast: SeatProfiles;
    isCalm?: boolean;
    isNumbered?: boolean;
    /** The records of this board, where the host keeps any. */
    best?: Partial<Result>;
    /** A `<header>` with the page's h1. It stands beside the figures, and above the review. */
    header: Snippet;
    /** Lines of their own below that: notices, and what kind of game this is. */
    notes?: Snippet;
    /** Stands beside the status line. */
    aside?: Snippet;
    /** Small buttons after the game's own. */
    tools?: Snippet;
    /** To the result. */
    additions?: Additions;
  }

  let {
    game,
    cast,
    isCalm = false,
    isNumbered,
    best,
    header,
    notes,
    aside,
    tools,
    additions,
  }: Props = $props();

  const t = useTexts(gameTexts);
  const snapshot = useSelector(untrack(() => game).actor, (current) => current);

  const table = $derived($snapshot.context);
  const deal = $derived(table.deal);
  const pairs = $derived(pairCount(deal) || getBoardSize(DEFAULT_SIZE).pairs);
  const players = $derived(deal.seats.length > 1 ? getSeatAppearances(deal.seats, cast, t) : []);
  const isOver = $derived($snapshot.matches('gameOver'));

  let view: GameView | undefined = $state();
  let GameOver: typeof import('./result/GameOver.svelte').default | undefined = $state.raw();

  const loadGameOver = async (): Promise<unknown> =>
    (GameOver = (await import('./result/GameOver.svelte')).default);

  // The result and the review take the focus with them as they go.
  let wasCovered = false;
  $effect(() => {
    const isCovered = isOver && !$snapshot.matches({ gameOver: 'viewingBoard' });
    if (!game.setupOf($snapshot)) return;
    if (wasCovered && !isCovered && document.activeElement === document.body) view?.focus();
    wasCovered = isCovered;
  });

  $effect(() => continueOnInput(game));
</script>

{#if !$snapshot.matches({ gameOver: 'review' })}
  <GameView
    bind:this={view}
    {game}
    waitingPairs={pairs}
    {players}
    reword={createRewording(players, isCalm, t)}
    {isCalm}
    {isNumbered}
  >
    {#snippet layout({ status: line, board: cards })}
      <Stage deck={deal.deck || undefined}>
        {#snippet board()}
          {@render cards()}
          {#if $snapshot.hasTag('facesHidden')}<PauseVeil
              onresume={() => game.send({ type: 'RESUME' })}
            />{/if}
        {/snippet}
        {#snippet panel()}
          {@render header()}
          <Figures {game} snapshot={$snapshot} {best} {isCalm} />
          {#if players.length}<Seats snapshot={$snapshot} {players} />{/if}
          {@render notes?.()}
          <Instruction deck={game.setupOf($snapshot)?.deck} />
          {#if isOver && !GameOver}<Lazy load={loadGameOver} />{/if}
        {/snippet}
        {#snippet status()}{@render line()}{@render aside?.()}{/snippet}
        {#snippet controls()}
          <!-- The price of a hint waits, as the figures do, until the game is known not to be calm. -->
          <Controls {game} snapshot={$snapshot} isCalm={isCalm || !table.setup} />
          <Tools {game} snapshot={$snapshot} more={tools} />
        {/snippet}
      </Stage>
    {/snippet}
  </GameView>
{/if}
{#if isOver && GameOver}
  <GameOver {game} snapshot={$snapshot} {players} {isCalm} {header} {additions} />
{/if}
