<script lang="ts">
  import { onMount } from 'svelte';
  import { commonTexts } from '$messages/common';
  import { levelTexts } from '$messages/level';
  import { progressTexts } from '$messages/progress';
  import AlbumTabs from '$lib/app/AlbumTabs.svelte';
  import { parseBoardKey } from '$lib/decks/deck';
  import { getDeckName, formatDifficulty } from '$lib/decks/names';
  import { countStreak, dailyFormat, getToday } from '$lib/features/challenges/daily';
  import {
    getCurrentLevel,
    listBoardTwists,
    readLevelProgress,
  } from '$lib/features/levels/progress';
  import { DeckChoice } from '$lib/features/my-decks/deckChoice.svelte';
  import { settings } from '$lib/features/players/settings.svelte';
  import { local } from '$lib/features/players/stores';
  import MissedPairs from '$lib/features/practice/MissedPairs.svelte';
  import type { Schedule } from '$lib/features/practice/schedule';
  import { listSchedules } from '$lib/features/practice/scheduleStore';
  import { readHistory } from '$lib/features/progress/history';
  import { readRecords } from '$lib/features/progress/records';
  import RecordTable from '$lib/features/progress/RecordTable.svelte';
  import ScoreTrend from '$lib/features/progress/ScoreTrend.svelte';
  import StatTiles from '$lib/features/progress/StatTiles.svelte';
  import { listTrends } from '$lib/features/progress/trend';
  import { useTexts } from '$lib/i18n/context';
  import Button from '$lib/ui/Button.svelte';
  import { play } from '$lib/ui/icons';
  import { isHydrated } from '$lib/ui/page.svelte';
  import { getSiteUrl, getIconUrl } from '$lib/ui/urls';

  const t = useTexts(progressTexts, commonTexts);
  const levelText = useTexts(levelTexts);
  const decks = new DeckChoice();
  const { games, played, notWon = 0 } = readHistory(local);
  const records = readRecords(local);
  const trends = listTrends(games);
  const playedCount = Object.values(played).reduce((sum, count) => sum + count, 0);
  const level = getCurrentLevel(readLevelProgress(local));
  const streak = countStreak(getToday(), local.read(dailyFormat) ?? { days: {} });

  let schedules: Map<string, Schedule> | undefined = $state.raw();

  const isCalm = $derived(settings.current.calm);
  const stats = $derived([
    { icon: 'triangular-flag', name: t('level'), value: level },
    ...(streak ? [{ icon: 'fire', name: t('streak'), value: streak }] : []),
    // Calm mode names no loser, so it does not count wins.
    ...(isCalm ? [] : [{ icon: 'trophy', name: t('won'), value: playedCount - notWon }]),
    ...(isCalm || notWon ? [{ icon: 'star', name: t('played'), value: playedCount }] : []),
  ]);

  const findDeckName = (id: string): string =>
    getDeckName(id, decks.findOwnDeck(id)?.name ?? schedules?.get(id)?.name);

  function formatBoard(key: string): string {
    const { ownDeck, pairs, twoBacks } = parseBoardKey(key);
    if (!ownDeck) return formatDifficulty(pairs);
    const twists = listBoardTwists(ownDeck).map((twist) => levelText(twist));
    const names = twists.length ? twists : [findDeckName(ownDeck)];
    const backs = twoBacks ? [t('twoBacks')] : [];
    return [...names, t('pairCount', { count: pairs }), ...backs].join(' · ');
  }

  onMount(async () => {
    await decks.load();
    schedules = new Map(await listSchedules(local));
  });
</script>

<AlbumTabs tab="progress">
  {#if isHydrated()}
    {#if trends.length && !isCalm}<ScoreTrend {trends} {formatBoard} />{/if}
    {#if playedCount || level > 1}
      <StatTiles {stats} />
    {:else if schedules?.size === 0}
      <section class="panel empty stack centred">
        <img src={getIconUrl('rocket')} alt="" width="96" height="96" />
        <h2>{t('empty')}</h2>
        <Button href={getSiteUrl()} icon={play} tone="primary">{t('firstGame')}</Button>
      </section>
    {/if}
    {#if Object.keys(records).length && !isCalm}<RecordTable {records} {formatBoard} />{/if}
  {/if}
  {#if schedules?.size}
    <section class="stack">
      <h2>{t('toPractise')}</h2>
      {#if !isCalm}<p class="note">{t('toPractiseMeans')}</p>{/if}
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
</AlbumTabs>

<style>
  .empty {
    gap: 0.8em;
    padding: 2.5em 1em;
  }
</style>
