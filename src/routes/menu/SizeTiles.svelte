<!-- @component The six difficulties and any further size. A tap on a tile starts that game. -->
<script lang="ts">
  import Stars from '$lib/board/Stars.svelte';
  import { getBoardKey } from '$lib/decks/deck';
  import { formatBoardSize, formatDifficulty } from '$lib/decks/names';
  import type { DeckChoice } from '$lib/features/my-decks/deckChoice.svelte';
  import { settings } from '$lib/features/players/settings.svelte';
  import { listExtraSizes } from '$lib/features/players/settingsFormat';
  import { local } from '$lib/features/players/stores';
  import { readRecords } from '$lib/features/progress/records';
  import { getStars } from '$lib/game/scoring';
  import { DIFFICULTIES, getBoardSize, getGrid, MAX_PAIRS, type SizeChoice } from '$lib/game/sizes';
  import { useTexts } from '$lib/i18n/context';
  import { formatTime } from '$lib/i18n/format';
  import { writeLink } from '$lib/session/link';
  import { isHydrated } from '$lib/ui/page.svelte';
  import { getSiteUrl } from '$lib/ui/urls';
  import { commonTexts } from '$messages/common';
  import { menuTexts } from '$messages/menu';
  import { nameTexts } from '$messages/name';

  let { decks }: { decks: DeckChoice } = $props();

  const COLOURS = ['#0e9f6e', '#0d90cc', '#7452f0', '#e58800', '#e0405a', '#c23ac0'];

  const t = useTexts(menuTexts, commonTexts, nameTexts);
  const records = readRecords(local);
  const { company, calm } = $derived(settings.current);
  const { capacity, isOwn } = $derived(decks.capacity);
  // Records wait for hydration, because the player may have turned on calm mode.
  const hasRecords = $derived(isHydrated() && company === 'solo' && !calm);

  const tiles = $derived.by(() => {
    const all: { size: SizeChoice; pairs: number }[] = [
      ...DIFFICULTIES,
      ...listExtraSizes(settings.current).map(getBoardSize),
    ];
    const isWholeMissing = isOwn && !all.some(({ pairs }) => pairs === capacity);
    if (isWholeMissing && capacity <= MAX_PAIRS) all.push({ size: 'whole', pairs: capacity });
    return all;
  });
</script>

<ul class="plain-list" aria-label={t('pickLevel')}>
  {#each tiles as { size, pairs }, index (size)}
    {const isDifficulty = $derived(index < DIFFICULTIES.length)}
    {const isPlayable = $derived(pairs <= capacity)}
    {const { columns, rows } = $derived(getGrid({ cards: Array(pairs * 2) }))}
    {const key = $derived(getBoardKey(decks.id, pairs, decks.findOwnDeck(decks.id)?.twoBacks))}
    {const best = $derived(hasRecords ? records[key] : undefined)}
    <li class={{ extra: !isDifficulty }}>
      <!-- The link names no deck: it is prerendered, and the game page reads the setting. -->
      <a
        class="raised single-row"
        href={isPlayable ? getSiteUrl(writeLink({ size, players: settings.current })) : undefined}
        aria-current={pairs === decks.pairCount || undefined}
        onclick={() => isPlayable && settings.change({ size })}
      >
        <svg viewBox="0 0 {columns * 10} {rows * 10}" fill={COLOURS[index % 6]} aria-hidden="true">
          {#each { length: pairs * 2 }, card}
            {const [x, y] = $derived([card % columns, Math.floor(card / columns)])}
            <rect x={x * 10 + 0.7} y={y * 10 + 0.7} width="8.6" height="8.6" rx="2" />
          {/each}
        </svg>
        <span class="text wrap-anywhere">
          {#if isDifficulty}
            {formatDifficulty(pairs)}
          {:else}
            <bdi>{size === 'whole' ? t('whole') : formatBoardSize(pairs)}</bdi>
          {/if}
          {#if !isPlayable}
            <small>{t('deckTooSmall', { count: capacity })}</small>
          {:else}
            {#if hasRecords}<Stars count={best ? getStars(pairs, best.moves) : 0} />{/if}
            <small>
              <span class={{ 'visually-hidden': best }}>{t('pairCount', { count: pairs })}</span>
            </small>
            {#if best}
              <small>
                <span class="visually-hidden">{t('record')}</span>
                {t('best', { moves: best.moves, time: formatTime(best.time) })}
              </small>
            {/if}
          {/if}
        </span>
      </a>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    flex: 3;
    grid-template-columns: repeat(var(--columns, 2), minmax(0, 1fr));
    gap: var(--gap);
  }
  .extra {
    grid-column: 1 / -1;
  }
  a {
    position: relative;
    gap: 0.45em;
    height: 100%;
    padding: 0.15em 0.1em;
    padding-inline-start: 0.45em;
    line-height: 1.1;
  }
  a[aria-current] {
    border-color: var(--brand);
    box-shadow: 0 3px 0 var(--brand);
  }
  a:not([href]) {
    border: 1px dashed var(--soft);
    background: none;
    box-shadow: none;
    color: var(--soft);
    cursor: default;
  }
  a:not([href]) svg {
    fill: var(--edge);
  }
  svg {
    flex: none;
    width: 1.9em;
    height: 1.9em;
  }
  .text {
    display: grid;
    justify-items: start;
    font-size: 0.95em;
  }
  small,
  .text > :global([role='img']) {
    color: var(--soft);
    font-size: 0.8em;
  }
  @container (width < 16em) {
    ul {
      --columns: 1;
    }
  }
  @container (width >= 32em) {
    /* A phone has room only for the record or the number of pairs. A wider screen shows both. */
    .visually-hidden {
      all: unset;
    }
    ul {
      --columns: 3;
    }
    a {
      gap: 0.7em;
      padding-block: 0.6em;
    }
    svg {
      width: 2.8em;
      height: 2.8em;
    }
    @media (width < 56rem) and (height > 54rem) {
      a {
        flex-direction: column;
        justify-content: center;
      }
      .text {
        justify-items: center;
        text-align: center;
      }
    }
  }
</style>
