<script lang="ts">
  import { onMount } from 'svelte';
  import { gameStore } from '$lib/app/game/savedGames';
  import Page from '$lib/app/Page.svelte';
  import PlayerButton from '$lib/app/PlayerButton.svelte';
  import { getToday } from '$lib/features/challenges/daily';
  import DailyButton from '$lib/features/challenges/DailyButton.svelte';
  import ShareDaily from '$lib/features/challenges/ShareDaily.svelte';
  import LevelButton from '$lib/features/levels/LevelButton.svelte';
  import { DeckChoice } from '$lib/features/my-decks/deckChoice.svelte';
  import DueWordsButton from '$lib/features/practice/DueWordsButton.svelte';
  import { ignoreSecondTap } from '$lib/game/doubleTap';
  import { useTexts } from '$lib/i18n/context';
  import { translator } from '$lib/i18n/siteTranslator.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { globe } from '$lib/ui/icons';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { getSiteUrl } from '$lib/ui/urls';
  import { LANGUAGES } from '$messages/languages';
  import { menuTexts } from '$messages/menu';
  import { siteTexts } from '$messages/site';
  import DeckTiles from './DeckTiles.svelte';
  import SavedGameButton from './SavedGameButton.svelte';
  import SizeTiles from './SizeTiles.svelte';
  import WhoPlays from './WhoPlays.svelte';

  const t = useTexts(menuTexts, siteTexts);
  const decks = new DeckChoice();

  const currentId = gameStore.getCurrent()?.id;
  // This tab's game comes first.
  const [latest, ...older] = gameStore
    .listUnfinished()
    .sort((a, b) => Number(b.id === currentId) - Number(a.id === currentId));

  let date = $state(getToday());

  onMount(() => void decks.load());
</script>

<!-- The installed app can stay open overnight, so the date is checked again. -->
<svelte:document onvisibilitychange={() => (date = getToday())} />

<Page title={t('menu')} isTitleHidden>
  {#snippet tool()}
    <PlayerButton />
    <Button
      href={getSiteUrl('settings/#language')}
      icon={globe}
      label={t('languageIs', { name: LANGUAGES[translator.language].name })}
    />
  {/snippet}

  <!-- A double tap on a button that leads here must not start the game that appears under it. -->
  <div class="screen stack" onclickcapture={ignoreSecondTap}>
    <div class="featured">
      <LevelButton />
      <DailyButton {date} />
    </div>
    <div class="unfinished">
      {#if latest}<SavedGameButton game={latest} {decks} isLatest />{/if}
      {#key date}<DueWordsButton {decks} />{/key}
    </div>
    <DeckTiles {decks} />
    <WhoPlays />
    <SizeTiles {decks} />
  </div>

  {#if older.length}
    <section class="stack">
      <h2>{t('olderGames')}</h2>
      {#each older as game (game.id)}<SavedGameButton {game} {decks} />{/each}
    </section>
  {/if}
  <ShareDaily {date} />
  <Lazy load={() => import('$lib/features/backup/BackupReminder.svelte')}>
    {#snippet children({ default: BackupReminder })}<BackupReminder />{/snippet}
  </Lazy>
  <p class="teachers row centred">
    {t('forTeachers')}
    <a href={getSiteUrl('decks/new/')}>{t('makeDeck')}</a>
    <a href={getSiteUrl('class/')}>{t('classResults')}</a>
  </p>
</Page>

<style>
  /* This fills a phone's screen between the header and the navigation bar. */
  .screen {
    --gap: clamp(7px, 1.4vmin, 16px);
    gap: var(--gap);
    min-height: min(100svh - 73px - var(--bar-height), 40em);
    font-size: clamp(1em, 2.5vmin, 1.2em);
    container-type: inline-size;
  }
  .featured,
  .unfinished {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap);
  }
  .featured {
    flex: 1;
  }
  .featured > :global(*) {
    flex: 2 1 6em;
    height: auto;
  }
  .featured > :global(:first-child) {
    flex: 3 1 9em;
  }
  .unfinished > :global(*) {
    flex: auto;
  }
  .unfinished:not(:has(:global(a))) {
    display: none;
  }
  .teachers {
    gap: 0 0.7em;
    font-size: 0.85em;
  }
  .teachers a {
    padding-block: 0.9em;
  }
  @media (min-width: 56rem) {
    .screen {
      min-height: 0;
    }
    .featured {
      min-height: 5em;
    }
  }
</style>
