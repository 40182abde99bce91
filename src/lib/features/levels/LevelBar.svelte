<!-- @component Replaces the time and the moves above a level's board, and explains its twists. -->
<script lang="ts">
  import { gameTexts } from '$messages/game';
  import { levelTexts } from '$messages/level';
  import { useGame } from '$lib/board/context.svelte';
  import Hearts from '$lib/board/level/Hearts.svelte';
  import { useLevelStatus } from '$lib/board/level/levelStatus';
  import SwapAnimation from '$lib/board/level/SwapAnimation.svelte';
  import PlayTime from '$lib/board/PlayTime.svelte';
  import { countPairs } from '$lib/game/deal';
  import { countHearts } from '$lib/game/hearts';
  import { listMoves } from '$lib/game/log';
  import { countFoundPairs } from '$lib/game/state';
  import { judgeMoves } from '$lib/game/verdicts';
  import { useTexts } from '$lib/i18n/context';
  import { getIconUrl } from '$lib/ui/urls';
  import { findLevel, listTwists, TWIST_ICONS } from './levels';
  import LevelLost from './LevelLost.svelte';

  let { number }: { number: number } = $props();

  const t = useTexts(levelTexts, gameTexts);
  const game = useGame();
  const { state, isCalm } = $derived(game);
  const twists = $derived(listTwists(findLevel(number)!));
  const isBreaking = $derived(
    state.faceUp.length === 2 && judgeMoves(state).at(-1)?.verdict === 'slip',
  );

  export const adjustStatus = useLevelStatus();
</script>

<div class="strip panel row">
  <p aria-live="polite" aria-atomic="true">{t('title', { number })}</p>
  {#if isCalm}
    <p>{t('pairsSoFar', { found: countFoundPairs(state), pairs: countPairs(state.deal) })}</p>
  {:else}
    <p class="hearts"><Hearts count={countHearts(state)} {isBreaking} isMetric /></p>
  {/if}
  <p hidden><PlayTime /> <span data-metric="moves">{listMoves(state).length}</span></p>
  <!-- The dialog is inside the strip, because GameLayout stretches the strip's siblings. -->
  {#if game.snapshot.matches('outOfHearts')}<LevelLost />{/if}
</div>
<ul class="plain-list" aria-live="polite">
  {#each twists as twist (twist)}
    <li class="single-row" data-twist={twist}>
      <img src={getIconUrl(TWIST_ICONS[twist])} alt={t(twist)} />
      {t(isCalm && twist === 'oneLook' ? 'oneLookCalm' : `${twist}Means`)}
    </li>
  {:else}
    {#if !isCalm}<li>{t('rule')}</li>{/if}
  {/each}
</ul>
<SwapAnimation />

<style>
  .strip {
    flex: 1 1 11em;
    justify-content: space-between;
    gap: 0 0.4em;
    min-height: max(44px, 2.4em);
    padding: 0 0.6em;
    border-radius: var(--radius);
    box-shadow: 0 3px 0 var(--edge);
  }
  .hearts {
    font-size: 1.3em;
    line-height: 0;
  }
  ul {
    display: grid;
    justify-content: center;
    gap: 0.15em;
    font-size: 0.85em;
    line-height: 1.1;
  }
  li {
    gap: 0.5em;
  }
  img {
    width: 1.5em;
    height: 1.5em;
  }
</style>
