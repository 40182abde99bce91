<!-- @component What follows a win: the result dialog or the review. It is loaded on the first win. -->
<script lang="ts" module>
  /** The areas of the result dialog that a host can add to, from top to bottom. */
  export type ResultArea =
    /** Below the winning sentence. Screen readers read it when the dialog opens. */
    | 'summary'
    /** Above Play Again, for what the player should do first. */
    | 'reward'
    /** Beside Bigger, for other ways to start a game. */
    | 'next'
    /** Between those buttons and More, for offers that the player must see. */
    | 'offers'
    /** Inside More, after Review. */
    | 'more';
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { boardTexts } from '$messages/board';
  import { winTexts } from '$messages/win';
  import { getPar, getResult } from '$lib/game/scoring';
  import { countPairsBySeat, findLeaders } from '$lib/game/seats';
  import { isSolo } from '$lib/game/state';
  import { getMemoryScore, judgeMoves } from '$lib/game/verdicts';
  import { useTexts, useTranslator } from '$lib/i18n/context';
  import { formatPercent, formatTime } from '$lib/i18n/format';
  import Button from '$lib/ui/Button.svelte';
  import { eye } from '$lib/ui/icons';
  import ShowMore from '$lib/ui/ShowMore.svelte';
  import { useGame, useWonGame } from '../context.svelte';
  import FoundPairs from '../FoundPairs.svelte';
  import Review from '../review/Review.svelte';
  import type { SeatAppearance } from '../seatAppearance';
  import Confetti from './Confetti.svelte';
  import GroupResult from './GroupResult.svelte';
  import Mistakes from './Mistakes.svelte';
  import NextGame from './NextGame.svelte';
  import SoloResult from './SoloResult.svelte';

  interface Props {
    seats: SeatAppearance[];
    header: Snippet;
    extras: Snippet<[ResultArea]>;
  }

  let { seats, header, extras }: Props = $props();

  const t = useTexts(winTexts, boardTexts);
  const translator = useTranslator();
  const game = useGame();
  const { state: won, loaded, session, isCalm } = useWonGame();
  const winners = findLeaders(countPairsBySeat(won.owners, won.deal.seats));
  const hasPersonWon = winners.some((seat) => won.deal.seats[seat] === 'person');
  const hasMistakeList = won.deal.look === 'open' && isSolo(won) && !isCalm;
  const result = getResult(won);
  // There is no memory score when the cards were shown first.
  const hasScore = isSolo(won) && !isCalm && !won.deal.look;
  const score = $derived(formatPercent(getMemoryScore(judgeMoves(won)), translator.language));
  const isDaily = Boolean(loaded.game.daily);

  /** The confetti is not repeated when the player opens the result again. */
  let wasClosed = $state(false);

  function close(type: 'CLOSE' | 'REVIEW'): void {
    wasClosed = true;
    session.sendIfAllowed({ type });
  }

  /** The dialog's focus starts on its first action, and not on a link in the summary. */
  function focusFirst(actions: HTMLElement): void {
    actions.querySelector('a, button, input')?.setAttribute('autofocus', '');
  }
</script>

{#snippet summary()}
  <!-- The region is live, because a new sticker may load after the result has opened. -->
  <div class="summary centred" aria-live="polite">
    {#if hasMistakeList}<Mistakes />{/if}
    {#if hasScore && isDaily}
      <p>{t('score')} <span data-metric="memory-score">{score}</span></p>
    {/if}
    {@render extras('summary')}
  </div>
{/snippet}

{#snippet detail(name: string, value: string | number, metric?: string)}
  <div>
    <dt class="muted">{name}</dt>
    <dd data-metric={metric}>{value}</dd>
  </div>
{/snippet}

{#snippet actions()}
  <div class="stack" data-controls {@attach focusFirst}>
    {@render extras('reward')}
    <NextGame>{@render extras('next')}</NextGame>
    {@render extras('offers')}
    <ShowMore>
      {#if !isCalm}
        <dl class="row centred">
          {@render detail(t('time'), formatTime(result.time))}
          {@render detail(t('moves'), result.moves)}
          {#if hasScore && !isDaily}{@render detail(t('score'), score, 'memory-score')}{/if}
          {#if hasScore}{@render detail(t('par'), getPar(won), 'par')}{/if}
        </dl>
      {/if}
      <div class="row centred fill">
        {#if hasScore}<Button icon={eye} onclick={() => close('REVIEW')}>{t('review')}</Button>{/if}
        <FoundPairs hasVisibleLabel />
        {@render extras('more')}
      </div>
    </ShowMore>
    <!-- The confetti is inside the dialog, because nothing outside a modal dialog can cover it. -->
    {#if hasPersonWon && !isCalm && !wasClosed}<Confetti />{/if}
  </div>
{/snippet}

{#if game.snapshot.matches({ gameOver: 'review' })}
  <Review {header} />
{:else if game.snapshot.matches({ gameOver: 'result' })}
  <!-- A calm game against the computer has no ranking, so that nobody loses. -->
  {#if isSolo(won) || (isCalm && won.deal.seats.some((seat) => seat !== 'person'))}
    <SoloResult {summary} {actions} onclose={() => close('CLOSE')} />
  {:else}
    <GroupResult {seats} {summary} {actions} onclose={() => close('CLOSE')} />
  {/if}
{/if}

<style>
  .summary {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.45em;
    margin-top: 0.45em;
    text-wrap: balance;
  }
  /* In calm mode More can have nothing to show. */
  .stack > :global(details:not(:has(dl, button))) {
    display: none;
  }
  .row {
    --button-padding: 0.4em;
    align-items: stretch;
    gap: 8px;
  }
  dl div {
    display: grid;
    flex: 1 1 max(40%, 6em);
    align-content: space-between;
    padding: 0.25em 0.2em;
    border-radius: 16px;
    background: var(--paper);
  }
  dt {
    font-size: 0.82em;
  }
  dd {
    font-size: 1.45em;
    line-height: 1.15;
  }
</style>
