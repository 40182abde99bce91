<script lang="ts">
  import type { Snippet } from 'svelte';
  import { gameTexts } from '$messages/game';
  import { winTexts } from '$messages/win';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { resultOf, starsInReach } from '$lib/game/scoring';
  import type { GameState } from '$lib/game/state';
  import { useTexts } from '$lib/i18n/context';
  import Stars from '../Stars.svelte';
  import Sunrise from './Sunrise.svelte';

  interface Props {
    table: GameState;
    isRetry: boolean | undefined;
    isCalm: boolean;
    news: Snippet;
    onclose: () => void;
    children: Snippet;
  }

  let { table, isRetry, isCalm, news, onclose, children }: Props = $props();

  const t = useTexts(winTexts, gameTexts);
  const id = $props.id();
  const { moves, time } = $derived(resultOf(table));
  const seconds = $derived(Math.floor(time / 1000));
</script>

<Dialog
  title={t(isCalm ? 'wellDone' : 'congratulations')}
  describedBy="{id}-stars {id}"
  isGentle={isCalm}
  {onclose}
>
  {#snippet crest()}
    <div class="crest">
      {#if isCalm}<Sunrise />{:else}<Stars count={starsInReach(table)} isMetric />{/if}
    </div>
  {/snippet}
  <div {id} class="summary">
    <p>{isCalm ? t('calmWon') : t(isRetry ? 'wonAgainIn' : 'wonIn', { moves, seconds })}</p>
    {@render news()}
  </div>
  <!-- Not every screen reader takes a picture's name into a description. -->
  <span id="{id}-stars" hidden>{isCalm ? '' : t('starCount', { count: starsInReach(table) })}</span>
  {@render children()}
</Dialog>

<style>
  .crest {
    display: flex;
    justify-content: center;
    font-size: min(2.6em, 13vw, max(7dvh, 1.5em));
    margin-bottom: -0.15em;
  }
  .crest :global(svg:nth-child(2)) {
    font-size: 1.35em;
  }
  .summary {
    display: grid;
    justify-items: center;
    gap: 0.45em;
    margin-top: -0.3em;
    text-align: center;
    text-wrap: balance;
  }
  @media (prefers-reduced-motion: no-preference) {
    .crest :global(.earned) {
      animation: pop 0.5s calc(var(--star) * 0.16s) backwards cubic-bezier(0.2, 1.7, 0.45, 1);
    }
  }
  @keyframes pop {
    from {
      scale: 0;
      rotate: -50deg;
    }
  }
</style>
