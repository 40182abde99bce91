<script lang="ts">
  import { onMount } from 'svelte';
  import { parseBoardKey } from '$lib/decks/deck';
  import { progressTexts } from '$messages/progress';
  import { siteUrl, iconUrl } from '$lib/ui/urls';
  import BehindMore from '$lib/ui/BehindMore.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import { DeckChoice } from '$lib/features/my-decks/deckChoice.svelte';
  import { deckName, levelName, sizeName } from '$lib/decks/names';
  import Page from '$lib/app/Page.svelte';
  import { HISTORY_CAP, readHistory } from '$lib/features/progress/history';
  import { readRecords } from '$lib/features/progress/records';
  import Button from '$lib/ui/Button.svelte';
  import { play } from '$lib/ui/icons';
  import BoardProgress from '$lib/features/progress/BoardProgress.svelte';
  import Figures from '$lib/features/progress/Figures.svelte';
  import ToPractise from '$lib/features/practice/ToPractise.svelte';
  import type { Schedule } from '$lib/features/practice/schedule';
  import { schedules } from '$lib/features/practice/learner';
  import { siteTexts } from '$messages/site';
  import { useTexts } from '$lib/i18n/context';
  import { local } from '$lib/features/players/stores';
  import { translator } from '$lib/i18n/language.svelte';
  import { settings } from '$lib/features/players/settings.svelte';
  import { readAlbum } from '$lib/features/album/album';
  import { formatNumber } from '$lib/i18n/message';
  import { formatPercent } from '$lib/i18n/time';
  import UserText from '$lib/ui/UserText.svelte';

  const RECENT = 10;

  const t = useTexts(progressTexts, siteTexts);
  const decks = new DeckChoice();
  const { games, played } = readHistory(local);
  const records = readRecords(local);

  const boards = [
    ...new Set([...Object.keys({ ...played, ...records }), ...games.map(({ board }) => board)]),
  ]
    .map((key) => ({ key, ...parseBoardKey(key) }))
    .sort((a, b) => (a.ownDeck ?? '').localeCompare(b.ownDeck ?? '') || a.pairs - b.pairs)
    .map(({ key }) => key);

  const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
  const counts = {
    played: sum(Object.values(played)),
    pairsFound: sum(Object.entries(played).map(([key, count]) => count * parseBoardKey(key).pairs)),
    stickers: Object.keys(readAlbum(local).stickers).length,
  };
  const scores = games.flatMap(({ score }) => score ?? []).slice(-RECENT);

  const figures = $derived.by(() => {
    const { language } = translator;
    const shown = (['played', 'pairsFound', 'stickers'] as const).map((name): [string, string] => [
      t(name),
      formatNumber(counts[name], language),
    ]);
    if (scores.length && !settings.current.calm) {
      const score = formatPercent(sum(scores) / scores.length, language);
      shown.push([t('recentScore', { count: RECENT }), score]);
    }
    return shown;
  });

  let studied: Map<string, Schedule> | undefined = $state.raw();
  let board = $state(games.at(-1)?.board ?? boards[0]);

  const nameOf = (id: string): string =>
    deckName(id, decks.ownDeck(id)?.name ?? studied?.get(id)?.name);

  onMount(async () => {
    await decks.load();
    studied = new Map(await schedules()?.all());
  });
</script>

<Page title={t('progress')}>
  {#if boards.length}
    <Figures {figures} />
    {#if !settings.current.calm}
      <BehindMore>
        <Choice
          legend={t('board')}
          isLegendHidden
          options={boards}
          value={board}
          onchange={(key) => (board = key)}
        >
          {#snippet children(key)}
            {const { ownDeck, pairs } = $derived(parseBoardKey(key))}
            <UserText text={ownDeck ? nameOf(ownDeck) : levelName(pairs)} />
            <span class="note">
              {sizeName(pairs)} · {t('gameCount', { count: played[key] ?? 0 })}
            </span>
          {/snippet}
        </Choice>
        <BoardProgress games={games.filter((game) => game.board === board)} best={records[board]} />
        <p class="note">{t('cap', { cap: HISTORY_CAP })}</p>
      </BehindMore>
    {/if}
  {:else if !studied?.size}
    <section class={['panel empty', { pending: !studied }]}>
      <img src={iconUrl('rocket')} alt="" width="96" height="96" />
      <h2>{t('emptyTitle')}</h2>
      <p class="note">{t('empty')}</p>
      <Button href={siteUrl()} icon={play} tone="primary">{t('firstGame')}</Button>
    </section>
  {/if}
  {#if studied?.size}
    <section class="stack">
      <h2>{t('toPractise')}</h2>
      <p class="note">{t('toPractiseMeans')}</p>
      {#each studied as [id, schedule], index (id)}
        <ToPractise
          {id}
          name={nameOf(id)}
          {schedule}
          own={decks.ownDeck(id)}
          isOpen={index === 0}
        />
      {/each}
    </section>
  {/if}
</Page>

<style>
  section.empty {
    display: grid;
    justify-items: center;
    gap: 0.8em;
    padding: 2.5em 1em;
    text-align: center;
  }
  /* The prerendered page cannot know whether there are games. */
  .pending {
    visibility: hidden;
  }
</style>
