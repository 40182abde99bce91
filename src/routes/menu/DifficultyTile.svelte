<script lang="ts">
  import { getStars, type GameResult } from '$lib/game/scoring';
  import { getGrid, DIFFICULTIES, formatGrid } from '$lib/game/sizes';
  import { settings } from '$lib/features/players/settings.svelte';
  import { nameTexts } from '$messages/name';
  import { formatTime } from '$lib/i18n/format';
  import { menuTexts } from '$messages/menu';
  import { formatDifficulty } from '$lib/decks/names';
  import Stars from '$lib/board/Stars.svelte';
  import { isHydrated } from '$lib/ui/page.svelte';
  import CheckBadge from '$lib/ui/CheckBadge.svelte';
  import { commonTexts } from '$messages/common';
  import { useTexts } from '$lib/i18n/context';

  interface Props {
    pairs: number;
    href: string;
    best: GameResult | undefined;
    isCurrent: boolean;
    onclick: () => void;
  }

  let { pairs, href, best, isCurrent, onclick }: Props = $props();

  const COLOURS = ['#0e9f6e', '#0d90cc', '#7452f0', '#e58800', '#e0405a', '#c23ac0'];

  const t = useTexts(menuTexts, commonTexts, nameTexts);
  const grid = $derived(getGrid({ cards: Array(pairs * 2) }));
  const difficultyIndex = $derived(DIFFICULTIES.findIndex((each) => each.pairs >= pairs));
  const isWholeDeck = $derived(DIFFICULTIES[difficultyIndex].pairs !== pairs);
  const count = $derived(t('pairCount', { count: pairs }));
</script>

<a class="panel stack centred" {href} {onclick} aria-current={isCurrent || undefined}>
  <span class="board">
    <svg
      class="overlay"
      viewBox="0 0 {grid.columns * 10} {grid.rows * 10}"
      fill={COLOURS[difficultyIndex]}
      aria-hidden="true"
    >
      {#each { length: pairs * 2 }, card}
        {const [x, y] = $derived([card % grid.columns, Math.floor(card / grid.columns)])}
        <rect x={x * 10 + 0.7} y={y * 10 + 0.7} width="8.6" height="8.6" rx="2" />
      {/each}
    </svg>
  </span>
  <span class="name">{isWholeDeck ? t('whole') : formatDifficulty(pairs)}</span>
  <small>
    {#if !isWholeDeck}<bdi dir="ltr">{formatGrid(grid)}</bdi> ·{/if}
    {count}
  </small>
  {#if settings.current.company === 'solo' && !settings.current.calm}
    <span class="record">
      <!-- Stars wait for hydration, because the player may have turned on calm mode. -->
      {#if isHydrated()}<Stars count={best ? getStars(pairs, best.moves) : 0} />{/if}
      {#if best}<small>{t('best', { moves: best.moves, time: formatTime(best.time) })}</small>{/if}
    </span>
  {/if}
  {#if isCurrent}<CheckBadge />{/if}
</a>

<style>
  a {
    position: relative;
    gap: 0;
    height: 100%;
    padding: 0.2em 0;
    border: 0;
    border-radius: 18px;
    color: inherit;
    line-height: 1.1;
    text-decoration: none;
  }
  /* The border is visible in forced colours, where the shadow is dropped. */
  a::before {
    content: '';
    position: absolute;
    inset: 0;
    border: 1px solid transparent;
    border-radius: inherit;
  }
  a[aria-current]::before {
    border: 3px solid var(--brand);
  }
  .board {
    position: relative;
    flex: 1;
    width: 70%;
    min-height: 1.1em;
    max-height: clamp(2.8em, 9vw, 5.6em);
    margin-block: 0.15em;
  }
  svg {
    width: 100%;
    height: 100%;
  }
  .name {
    font-size: 0.9em;
  }
  small {
    color: var(--soft);
    font-size: 0.8em;
  }
  .record {
    display: grid;
    min-height: 1em;
    font-size: 0.85em;
  }
  /* On a small screen, only screen readers get the size and the record. */
  @media (max-width: 30rem) and (max-height: 46rem) {
    small {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  @container (min-width: 44em) {
    .board {
      min-height: 3.6em;
    }
    .name {
      font-size: 1.25em;
    }
    .record {
      align-content: start;
      min-height: 2em;
      font-size: 1em;
    }
  }
  @media (prefers-reduced-motion: no-preference) {
    svg {
      transition: 0.25s cubic-bezier(0.2, 1.6, 0.45, 1);
    }
    a:hover svg {
      rotate: -4deg;
      scale: 1.06;
    }
  }
</style>
