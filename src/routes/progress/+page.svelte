<script lang="ts">
  import { onMount } from 'svelte';
  import { parseBoardKey } from '$lib/decks/deck';
  import { progressTexts } from '$messages/progress';
  import { getSiteUrl, getIconUrl } from '$lib/ui/urls';
  import ShowMore from '$lib/ui/ShowMore.svelte';
  import RadioGroup from '$lib/ui/RadioGroup.svelte';
  import { DeckChoice } from '$lib/features/my-decks/deckChoice.svelte';
  import { getDeckName, formatDifficulty, formatBoardSize } from '$lib/decks/names';
  import Page from '$lib/app/Page.svelte';
  import { MAX_HISTORY_GAMES, readHistory } from '$lib/features/progress/history';
  import { readRecords } from '$lib/features/progress/records';
  import Button from '$lib/ui/Button.svelte';
  import { play } from '$lib/ui/icons';
  import BoardProgress from '$lib/features/progress/BoardProgress.svelte';
  import StatTiles from '$lib/features/progress/StatTiles.svelte';
  import MissedPairs from '$lib/features/practice/MissedPairs.svelte';
  import type { Schedule } from '$lib/features/practice/schedule';
  import { listSchedules } from '$lib/features/practice/scheduleStore';
  import { siteTexts } from '$messages/site';
  import { useTexts } from '$lib/i18n/context';
  import { local } from '$lib/features/players/stores';
  import { translator } from '$lib/i18n/siteTranslator.svelte';
  import { settings } from '$lib/features/players/settings.svelte';
  import { readStickers } from '$lib/features/album/album';
  import { formatNumber, formatPercent } from '$lib/i18n/format';
  import UserText from '$lib/ui/UserText.svelte';

  const RECENT_GAME_COUNT = 10;

  const t = useTexts(progressTexts, siteTexts);
  const decks = new DeckChoice();
  const { games, played } = readHistory(local);
  const records = readRecords(local);

  const boardKeys = [
    ...new Set([...Object.keys({ ...played, ...records }), ...games.map(({ board }) => board)]),
  ]
    .map((key) => ({ key, ...parseBoardKey(key) }))
    .sort((a, b) => (a.ownDeck ?? '').localeCompare(b.ownDeck ?? '') || a.pairs - b.pairs)
    .map(({ key }) => key);

  const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
  const counts = {
    played: sum(Object.values(played)),
    pairsFound: sum(Object.entries(played).map(([key, count]) => count * parseBoardKey(key).pairs)),
    stickers: Object.keys(readStickers(local)).length,
  };
  const scores = games.flatMap(({ score }) => score ?? []).slice(-RECENT_GAME_COUNT);

  const stats = $derived.by(() => {
    const { language } = translator;
    const shown = (['played', 'pairsFound', 'stickers'] as const).map((name): [string, string] => [
      t(name),
      formatNumber(counts[name], language),
    ]);
    if (scores.length && !settings.current.calm) {
      const score = formatPercent(sum(scores) / scores.length, language);
      shown.push([t('recentScore', { count: RECENT_GAME_COUNT }), score]);
    }
    return shown;
  });

  let schedules: Map<string, Schedule> | undefined = $state.raw();
  let board = $state(games.at(-1)?.board ?? boardKeys[0]);

  const findDeckName = (id: string): string =>
    getDeckName(id, decks.findOwnDeck(id)?.name ?? schedules?.get(id)?.name);

  onMount(async () => {
    await decks.load();
    schedules = new Map(await listSchedules(local));
  });
</script>

<Page title={t('progress')}>
  {#if boardKeys.length}
    <StatTiles {stats} />
    {#if !settings.current.calm}
      <ShowMore>
        <RadioGroup
          legend={t('board')}
          isLegendHidden
          options={boardKeys}
          value={board}
          onchange={(key) => (board = key)}
        >
          {#snippet children(key)}
            {const { ownDeck, pairs } = $derived(parseBoardKey(key))}
            <UserText text={ownDeck ? findDeckName(ownDeck) : formatDifficulty(pairs)} />
            <span class="note">
              {formatBoardSize(pairs)} · {t('gameCount', { count: played[key] ?? 0 })}
            </span>
          {/snippet}
        </RadioGroup>
        <BoardProgress games={games.filter((game) => game.board === board)} best={records[board]} />
        <p class="note">{t('cap', { cap: MAX_HISTORY_GAMES })}</p>
      </ShowMore>
    {/if}
  {:else if !schedules?.size}
    <section class={['panel empty stack centred', { pending: !schedules }]}>
      <img src={getIconUrl('rocket')} alt="" width="96" height="96" />
      <h2>{t('emptyTitle')}</h2>
      <p class="note">{t('empty')}</p>
      <Button href={getSiteUrl()} icon={play} tone="primary">{t('firstGame')}</Button>
    </section>
  {/if}
  {#if schedules?.size}
    <section class="stack">
      <h2>{t('toPractise')}</h2>
      <p class="note">{t('toPractiseMeans')}</p>
      {#each schedules as [id, schedule], index (id)}
        <MissedPairs
          {id}
          name={findDeckName(id)}
          {schedule}
          own={decks.findOwnDeck(id)}
          isOpen={index === 0}
        />
      {/each}
    </section>
  {/if}
</Page>

<style>
  .empty {
    gap: 0.8em;
    padding: 2.5em 1em;
  }
  /* The empty state is hidden until storage has been read, because there may be games. */
  .pending {
    visibility: hidden;
  }
</style>
