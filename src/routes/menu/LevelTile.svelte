<script lang="ts">
  import { starsFor, type Result } from '$lib/game/scoring';
  import { gridOf } from '$lib/game/grid';
  import { DIFFICULTIES, gridLabel } from '$lib/game/sizes';
  import { settings } from '$lib/site/shell/settings.svelte';
  import { nameTexts } from '$messages/name';
  import { formatTime } from '$lib/text/time';
  import { menuTexts } from '$messages/menu';
  import { levelName } from '$lib/site/decks/names';
  import Stars from '$lib/board/Stars.svelte';
  import { commonTexts } from '$messages/common';
  import { useTexts } from '$lib/text/context';

  interface Props {
    pairs: number;
    href: string;
    best: Result | undefined;
    isCurrent: boolean;
    onclick: () => void;
  }

  let { pairs, href, best, isCurrent, onclick }: Props = $props();

  const COLOURS = ['#0e9f6e', '#0d90cc', '#7452f0', '#e58800', '#e0405a', '#c23ac0'];

  const t = useTexts(menuTexts, commonTexts, nameTexts);
  const grid = $derived(gridOf({ cards: Array(pairs * 2) }));
  const level = $derived(DIFFICULTIES.findIndex((level) => level.pairs >= pairs));
  const isWhole = $derived(DIFFICULTIES[level].pairs !== pairs);
  const count = $derived(t('pairCount', { count: pairs }));
</script>

<a class="panel" {href} {onclick} aria-current={isCurrent || undefined}>
  <svg viewBox="0 0 {grid.columns * 10} {grid.rows * 10}" fill={COLOURS[level]} aria-hidden="true">
    {#each { length: pairs * 2 }, card}
      {const [x, y] = $derived([card % grid.columns, Math.floor(card / grid.columns)])}
      <rect x={x * 10 + 0.7} y={y * 10 + 0.7} width="8.6" height="8.6" rx="2" />
    {/each}
  </svg>
  <span class="name">{isWhole ? t('whole') : levelName(pairs)}</span>
  <small>
    {#if !isWhole}<bdi dir="ltr">{gridLabel(grid)}</bdi> ·{/if}
    {count}
  </small>
  {#if !settings.current.calm}<Stars count={best ? starsFor(pairs, best.moves) : 0} />
    <small>
      {best ? t('best', { moves: best.moves, time: formatTime(best.time) }) : t('unplayed')}
    </small>{/if}
</a>

<style>
  a.panel {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.1em;
    height: 100%;
    padding: 0.6em 0.2em;
    border: 3px solid transparent;
    color: inherit;
    text-align: center;
    text-decoration: none;
  }
  a.panel[aria-current] {
    border-color: var(--brand);
  }
  svg {
    width: clamp(3.2em, 9vw, 5.6em);
    aspect-ratio: 1;
    margin-bottom: 0.2em;
  }
  .name {
    font-size: 1.25em;
    line-height: 1.15;
  }
  small {
    color: var(--soft);
    font-size: 0.8em;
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
