<!-- @component The whole game screen of the site and of an exported page, including the result. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { gameTexts } from '$messages/game';
  import { countPairs } from '$lib/game/deal';
  import { countPlayedEntries } from '$lib/game/log';
  import type { GameResult } from '$lib/game/scoring';
  import { DEFAULT_SIZE, getBoardSize } from '$lib/game/sizes';
  import { useTexts } from '$lib/i18n/context';
  import Button from '$lib/ui/Button.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { play, undo } from '$lib/ui/icons';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { useGame } from './context.svelte';
  import Controls from './Controls.svelte';
  import GameLayout from './GameLayout.svelte';
  import GameView from './GameView.svelte';
  import { endMissOnInput } from './input';
  import Instruction from './Instruction.svelte';
  import Metrics from './Metrics.svelte';
  import type { ResultArea } from './result/GameOver.svelte';
  import { getSeatAppearances, type SeatProfiles } from './seatAppearance';
  import Seats from './Seats.svelte';
  import { createRewording, type Status } from './status';
  import Tools from './Tools.svelte';

  interface Props {
    profiles: SeatProfiles;
    /** The records for this deck and board size. Undefined if the host stores no records. */
    best?: Partial<GameResult>;
    /** Whether the player has never won. The status then gives the rule. */
    isNewcomer?: boolean;
    /** Whether a hand shows where to tap. */
    hasHand?: boolean;
    isSoundOn: boolean;
    /** Whether the host can still return to the replaced game with this id. By default it can. */
    canUndo?: (id: string) => boolean;
    onundo: (id: string) => void;
    /** A `<header>` with the page's h1, for the game and for the review. */
    header: Snippet;
    /** Replaces the time, moves and stars above the board. */
    metrics?: Snippet;
    adjustStatus?: (status: Status) => Status;
    /** Rows below the header, such as notices. */
    banners: Snippet;
    /** Adds the host's content to the result dialog. It is rendered for each `ResultArea`. */
    resultExtras: Snippet<[ResultArea]>;
  }

  let {
    profiles,
    best,
    isNewcomer,
    hasHand,
    isSoundOn = $bindable(),
    canUndo = () => true,
    onundo,
    header,
    metrics,
    adjustStatus,
    banners,
    resultExtras,
  }: Props = $props();

  const t = useTexts(gameTexts);
  const game = useGame();

  const deal = $derived(game.state.deal);
  const placeholderPairs = $derived(countPairs(deal) || getBoardSize(DEFAULT_SIZE).pairs);
  const seats = $derived(deal.seats.length > 1 ? getSeatAppearances(deal.seats, profiles, t) : []);
  const isOver = $derived(game.snapshot.matches('gameOver'));
  /** The game that this one replaced. Undo returns to it until the first move is made. */
  const replacedId = $derived(countPlayedEntries(game.state) < 2 && game.loaded?.game.replaced);

  let view: GameView | undefined = $state();
  let GameOver: typeof import('./result/GameOver.svelte').default | undefined = $state.raw();

  const loadGameOver = async (): Promise<unknown> =>
    (GameOver = (await import('./result/GameOver.svelte')).default);

  function returnToGame(id: string): void {
    // The Undo button is about to be removed, so the focus moves to the board.
    document.querySelector<HTMLElement>('[data-card][tabindex="0"]')?.focus();
    onundo(id);
  }

  // The focus is lost when the result or the review is removed, so the board takes it.
  let wasCovered = false;
  $effect(() => {
    const isCovered =
      game.snapshot.hasTag('ended') && !game.snapshot.matches({ gameOver: 'viewingBoard' });
    if (!game.loaded) return;
    if (wasCovered && !isCovered && document.activeElement === document.body) view?.focus();
    wasCovered = isCovered;
  });

  $effect(() => endMissOnInput(game.session));
</script>

{#if !game.snapshot.matches({ gameOver: 'review' })}
  <GameView
    bind:this={view}
    {placeholderPairs}
    {seats}
    {adjustStatus}
    hasHand={hasHand && !seats.length}
    reword={createRewording(seats, game.isCalm, t, isNewcomer)}
  >
    {#snippet layout({ status: statusLine, board: cards })}
      <GameLayout deckId={deal.deck || undefined}>
        {#snippet panel()}
          {@render header()}
          {#if metrics}{@render metrics()}{:else}<Metrics {best} />{/if}
          {#if seats.length}<Seats {seats} />{/if}
          {@render banners()}
          <Instruction />
          {#if isOver && !GameOver}<Lazy load={loadGameOver} />{/if}
        {/snippet}
        {#snippet status()}
          {@render statusLine()}
          {#if replacedId && canUndo(replacedId)}
            <div class="undo single-row">
              <Button icon={undo} label={t('undoMeans')} onclick={() => returnToGame(replacedId)}>
                {t('undo')}
              </Button>
            </div>
          {/if}
        {/snippet}
        {#snippet board()}
          {@render cards()}
          {#if game.snapshot.hasTag('facesHidden')}
            <!-- This is a larger target for touch. Keyboards and screen readers use Resume. -->
            <div class="pause-cover overlay" aria-hidden="true">
              <div role="presentation" onclick={() => game.session.send({ type: 'RESUME' })}>
                <Icon path={play} />
              </div>
            </div>
          {/if}
        {/snippet}
        {#snippet controls()}<Controls /><Tools bind:isSoundOn />{/snippet}
      </GameLayout>
    {/snippet}
  </GameView>
{/if}
{#if isOver && GameOver}<GameOver {seats} {header} extras={resultExtras} />{/if}

<style>
  /* Undo is no taller than the status line, so that no card moves when it is removed. */
  .undo {
    --button-padding: 0.6em;
    flex: none;
    height: 2em;
    font-size: 0.9em;
  }
  .pause-cover {
    display: grid;
    place-items: center;
    background: color-mix(in srgb, var(--deck-background) 65%, transparent);
    pointer-events: none;
    z-index: 1;
  }
  .pause-cover div {
    --icon-size: 2.8em;
    display: flex;
    padding: 1em;
    border-radius: 50%;
    background: var(--accent);
    box-shadow: 0 4px 0 #0003;
    color: var(--dark-ink);
    cursor: pointer;
    pointer-events: auto;
  }
</style>
