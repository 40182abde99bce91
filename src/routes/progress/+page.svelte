<script lang="ts">
  import { onMount } from 'svelte';
  import { parseBoardKey } from '$lib/decks/deck';
  import { progressTexts } from '$messages/progress';
  import { siteUrl, iconUrl } from '$lib/site/shell/urls';
  import Choice from '$lib/components/Choice.svelte';
  import { DeckChoice } from '$lib/site/decks/deckChoice.svelte';
  import { deckName, levelName, sizeName } from '$lib/site/decks/names';
  import Page from '$lib/site/shell/Page.svelte';
  import { HISTORY_CAP, readHistory } from '$lib/storage/history';
  import { readRecords } from '$lib/storage/records';
  import Button from '$lib/components/Button.svelte';
  import { play } from '$lib/components/icons';
  import BoardProgress from './BoardProgress.svelte';
  import ToPractise from './ToPractise.svelte';
  import { learningFormat } from '$lib/storage/learning';
  import { siteTexts } from '$messages/site';
  import { useTexts } from '$lib/text/context';
  import { scripts } from '$lib/components/live.svelte';
  import { local } from '$lib/site/shell/stores';
  import UserText from '$lib/components/UserText.svelte';

  const t = useTexts(progressTexts, siteTexts);
  const decks = new DeckChoice();
  const { games, played } = readHistory(local);
  const records = readRecords(local);
  const learning = local.read(learningFormat)?.decks ?? {};
  const lessons = Object.entries(learning).sort(([, a], [, b]) => b.at - a.at);

  const boards = [
    ...new Set([...Object.keys({ ...played, ...records }), ...games.map(({ board }) => board)]),
  ]
    .map((key) => ({ key, ...parseBoardKey(key) }))
    .sort((a, b) => (a.ownDeck ?? '').localeCompare(b.ownDeck ?? '') || a.pairs - b.pairs)
    .map(({ key }) => key);

  let board = $state(games.at(-1)?.board ?? boards[0]);

  const nameOf = (id: string): string =>
    deckName(id, decks.ownDeck(id)?.name ?? learning[id]?.name);

  onMount(() => void decks.load());
</script>

<Page title={t('progress')}>
  {#if boards.length}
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
    <BoardProgress
      games={games.filter((game) => game.board === board)}
      played={played[board] ?? 0}
      best={records[board]}
    />
  {:else if !lessons.length}
    <section class={['panel empty', { pending: !scripts.areLive }]}>
      <img src={iconUrl('rocket')} alt="" width="96" height="96" />
      <h2>{t('emptyTitle')}</h2>
      <p class="note">{t('empty')}</p>
      <Button href={siteUrl()} icon={play} tone="primary">{t('firstGame')}</Button>
    </section>
  {/if}
  {#if lessons.length}
    <section class="stack">
      <h2>{t('toPractise')}</h2>
      <p class="note">{t('toPractiseMeans')}</p>
      {#each lessons as [id, known], index (id)}
        <ToPractise {id} name={nameOf(id)} {known} own={decks.ownDeck(id)} isOpen={index === 0} />
      {/each}
    </section>
  {/if}
  <p class="note">{t('cap', { cap: HISTORY_CAP })}</p>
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
