<script lang="ts">
  import { onMount } from 'svelte';
  import { DeckChoice } from '$lib/features/my-decks/deckChoice.svelte';
  import { gameStore, leaveUnplayedGame } from '$lib/app/game/savedGames';
  import PlayerButton from '$lib/app/PlayerButton.svelte';
  import Page from '$lib/app/Page.svelte';
  import { settings } from '$lib/features/players/settings.svelte';
  import { local } from '$lib/features/players/stores';
  import { getSiteUrl } from '$lib/ui/urls';
  import Button from '$lib/ui/Button.svelte';
  import { globe, play, plus } from '$lib/ui/icons';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { getBoardKey } from '$lib/decks/deck';
  import { isBuiltIn } from '$lib/decks/builtIn';
  import { findDifficulty, MAX_PAIRS, getSizeChoice } from '$lib/game/sizes';
  import { writeLink } from '$lib/session/link';
  import { readRecords } from '$lib/features/progress/records';
  import type { Settings } from '$lib/features/players/settingsFormat';
  import { useTexts } from '$lib/i18n/context';
  import { getToday } from '$lib/features/challenges/daily';
  import ShareDaily from '$lib/features/challenges/ShareDaily.svelte';
  import { translator } from '$lib/i18n/siteTranslator.svelte';
  import { LANGUAGES } from '$messages/languages';
  import { commonTexts } from '$messages/common';
  import { menuTexts } from '$messages/menu';
  import { siteTexts } from '$messages/site';
  import DeckTiles from './DeckTiles.svelte';
  import DueWordsButton from '$lib/features/practice/DueWordsButton.svelte';
  import SavedGameButton from './SavedGameButton.svelte';
  import DifficultyTile from './DifficultyTile.svelte';
  import DailyButton from '$lib/features/challenges/DailyButton.svelte';
  import WhoPlays from './WhoPlays.svelte';

  const t = useTexts(menuTexts, siteTexts, commonTexts);
  const decks = new DeckChoice();
  const records = readRecords(local);

  const currentId = gameStore.getCurrent()?.id;
  // This tab's game comes first.
  const [latest, ...older] = gameStore
    .listUnfinished()
    .sort((a, b) => Number(b.id === currentId) - Number(a.id === currentId));

  let date = $state(getToday());

  /** The six difficulties, plus the whole deck for a small own deck. Settings offers more sizes. */
  const pairCounts = $derived.by(() => {
    const own = decks.findOwnDeck(decks.id);
    const whole = own && own.pairs.length <= MAX_PAIRS ? decks.pairCounts.at(-1) : undefined;
    return decks.pairCounts.filter((pairs) => findDifficulty(pairs) || pairs === whole);
  });

  function choose(changes: Partial<Settings>): void {
    settings.change(changes);
    leaveUnplayedGame();
  }

  const getSize = (pairs: number): Settings['size'] =>
    findDifficulty(pairs) ? getSizeChoice(pairs) : 'whole';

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

  <div class="screen stack">
    <div class="start">
      {#if latest}
        <SavedGameButton game={latest} {decks} isLatest />
      {:else}
        <Button href={getSiteUrl()} icon={play} tone="primary">{t('play')}</Button>
      {/if}
      <DailyButton {date} />
      {#key date}<DueWordsButton {decks} />{/key}
    </div>

    <DeckTiles
      {decks}
      onchange={(deck) => choose({ deck, ...(!isBuiltIn(deck) && { size: 'whole' }) })}
    />

    <WhoPlays
      onchange={(players) => {
        choose(players);
        gameStore.clearTally();
      }}
    />

    <h2 class="visually-hidden">{t('pickLevel')}</h2>
    <p class="note centred wrap-anywhere">
      {t('begins', { deck: decks.getName(decks.id), company: t(settings.current.company) })}
    </p>
    <ul class="plain-list difficulties" aria-label={t('pickLevel')}>
      {#each pairCounts as pairs (pairs)}
        <li>
          <!-- The link names no deck: it is prerendered, and the game page reads the setting. -->
          <DifficultyTile
            {pairs}
            href={getSiteUrl(writeLink({ size: getSize(pairs), players: settings.current }))}
            best={records[getBoardKey(decks.id, pairs)]}
            isCurrent={pairs === decks.pairCount}
            onclick={() => settings.change({ size: getSize(pairs) })}
          />
        </li>
      {/each}
    </ul>
  </div>

  {#if older.length}
    <section class="stack">
      <h2>{t('olderGames')}</h2>
      <div class="start older">
        {#each older as game (game.id)}<SavedGameButton {game} {decks} />{/each}
      </div>
    </section>
  {/if}
  {#if decks.ownDecks.length}
    <Lazy load={() => import('$lib/features/backup/BackupReminder.svelte')}>
      {#snippet children({ default: BackupReminder })}<BackupReminder />{/snippet}
    </Lazy>
  {/if}
  <div class="row centred">
    <Button href={getSiteUrl('decks/new/')} icon={plus}>{t('makeOwn')}</Button>
    <ShareDaily {date} />
  </div>
</Page>

<style>
  /* This fills a phone's screen between the header and the navigation bar. */
  .screen {
    --gap: clamp(9px, 1.5vmin, 16px);
    gap: var(--gap);
    min-height: min(100svh - 73px - var(--bar-height), 44em);
    container-type: inline-size;
  }
  /* The gaps shrink to make room for a second row of seats. */
  .screen:has(:global(.seats > :nth-child(3))) {
    --gap: clamp(6px, 1.5vmin, 16px);
  }
  .start {
    --button-padding: 0.4em;
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap);
  }
  .start > :global(*) {
    flex: 1 1 0;
    min-width: min(100%, 6em);
    min-height: clamp(48px, 8vmin, 64px);
  }
  .older > :global(*) {
    flex-basis: 18em;
  }
  .start :global(small) {
    display: block;
    font-size: 0.72em;
  }
  .note {
    align-self: center;
    margin-block: -2px -4px;
    font-size: 0.8em;
  }
  .difficulties {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(auto-fit, minmax(max(4.6em, 26%), 1fr));
    grid-auto-rows: 1fr;
    gap: var(--gap);
  }
  /* With three buttons, a phone's first row has no room for icons or subtitles. */
  @container (max-width: 32em) {
    .start:has(> :global(:nth-child(3))) {
      font-size: 0.85em;
    }
    .start:has(> :global(:nth-child(3))) :global(:is(svg, small)) {
      display: none;
    }
  }
  @media (min-width: 56rem) {
    .screen {
      min-height: 30em;
    }
  }
  @container (min-width: 44em) {
    .difficulties {
      grid-template-columns: repeat(auto-fit, minmax(0, 1fr));
      max-height: 15em;
    }
    .note {
      font-size: 1em;
    }
  }
</style>
