<!-- @component The result dialog of a solo game, and of a calm game against the computer. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { boardTexts } from '$messages/board';
  import { gameTexts } from '$messages/game';
  import { winTexts } from '$messages/win';
  import { getReachableStars, getResult } from '$lib/game/scoring';
  import { isSolo } from '$lib/game/state';
  import { useTexts } from '$lib/i18n/context';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { useWonGame } from '../context.svelte';
  import Stars from '../Stars.svelte';

  let { summary, actions, onclose }: { summary: Snippet; actions: Snippet; onclose: () => void } =
    $props();

  const t = useTexts(winTexts, gameTexts, boardTexts);
  const id = $props.id();
  const { state, loaded, isCalm } = useWonGame();
  const { moves, time } = getResult(state);
  const seconds = Math.floor(time / 1000);
  const stars = getReachableStars(state);
  const messageKey = loaded.game.isRetry ? 'wonAgainIn' : 'wonIn';
  const calmKey = isSolo(state) ? 'calmWon' : 'won';
</script>

<Dialog
  title={t(isCalm ? 'wellDone' : 'congratulations')}
  describedBy="{id}-stars {id}"
  hasArrowClose={isCalm}
  {onclose}
>
  {#snippet illustration()}
    <div class="illustration">
      {#if isCalm}
        <svg class="sunrise" viewBox="0 0 64 36" aria-hidden="true" stroke-linecap="round">
          <path
            d="M32 3v4M15 9l3 3m31-3-3 3M7 24h4m42 0h4"
            fill="none"
            stroke="var(--accent)"
            stroke-width="3.5"
          />
          <path d="M16 28a16 16 0 0 1 32 0z" fill="var(--accent)" />
          <path d="M26 19v1m12-1v1m-10 3q4 3 8 0" fill="none" stroke="#2b2150" stroke-width="2" />
          <path d="M5 31h54" stroke="var(--match)" stroke-width="6" />
        </svg>
      {:else}
        <Stars count={stars} isMetric />
      {/if}
    </div>
  {/snippet}
  <div {id}>
    <p class="centred">{t(isCalm ? calmKey : messageKey, { moves, seconds })}</p>
    {@render summary()}
  </div>
  <!-- The stars are repeated as text, because some screen readers omit images from a description. -->
  <span id="{id}-stars" hidden>{isCalm ? '' : t('starCount', { count: stars })}</span>
  {@render actions()}
</Dialog>

<style>
  .illustration {
    display: flex;
    justify-content: center;
    font-size: min(2.6em, 13vw, max(7dvh, 1.5em));
    margin-bottom: -0.15em;
  }
  .illustration :global(svg:nth-child(2)) {
    font-size: 1.35em;
  }
  .sunrise {
    height: 1.6em;
  }
  p {
    margin-top: -0.3em;
    text-wrap: balance;
  }
  .illustration :global(.earned) {
    animation: pop 0.5s calc(var(--star) * 0.16s) backwards cubic-bezier(0.2, 1.7, 0.45, 1);
  }
  @keyframes pop {
    from {
      scale: 0;
      rotate: -50deg;
    }
  }
</style>
