<script lang="ts">
  import { onMount } from 'svelte';
  import { DeckChoice } from '$lib/features/my-decks/deckChoice.svelte';
  import { gameStore, leaveUnplayedGame } from '$lib/app/game/savedGames';
  import { getDeckName } from '$lib/decks/names';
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
  import DueWords from '$lib/features/practice/DueWordsButton.svelte';
  import SavedGameButton from './SavedGameButton.svelte';
  import DifficultyTile from './DifficultyTile.svelte';
  import DailyButton from '$lib/features/challenges/DailyButton.svelte';
  import WhoPlays from './WhoPlays.svelte';

  const t = useTexts(menuTexts, siteTexts, commonTexts);
  const decks = new DeckChoice();
  const records = readRecords(local);

  const ownId = gameStore.current()?.id;
  // This tab's game comes first.
  const [latest, ...older] = gameStore
    .unfinished()
    .sort((a, b) => Number(b.id === ownId) - Number(a.id === ownId));

  let date = $state(getToday());

  /** The six difficulties, and a small own deck as a whole. The settings have the sizes between. */
  const boards = $derived.by(() => {
    const own = decks.findOwnDeck(decks.id);
    const whole = own && own.pairs.length <= MAX_PAIRS ? decks.pairCounts.at(-1) : undefined;
    return decks.pairCounts.filter((pairs) => findDifficulty(pairs) || pairs === whole);
  });

  function choose(changes: Partial<Settings>): void {
    settings.change(changes);
    leaveUnplayedGame();
  }

  const sizeFor = (pairs: number): Settings['size'] =>
    findDifficulty(pairs) ? getSizeChoice(pairs) : 'whole';

  onMount(() => void decks.load());
</script>

<!-- An installed game stays open overnight. -->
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

  <div class="screen">
    <div class="first">
      {#if latest}
        <SavedGameButton game={latest} {decks} isLatest />
      {:else}
        <Button href={getSiteUrl()} icon={play} tone="primary">{t('play')}</Button>
      {/if}
      <DailyButton {date} />
      {#key date}<DueWords {decks} />{/key}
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
    <p class="note">
      {t('begins', {
        deck: getDeckName(decks.id, decks.findOwnDeck(decks.id)?.name),
        company: t(settings.current.company),
      })}
    </p>
    <ul class="plain-list levels" aria-label={t('pickLevel')}>
      {#each boards as pairs (pairs)}
        <li>
          <!-- The game page knows the chosen deck, which a prerendered link cannot. -->
          <DifficultyTile
            {pairs}
            href={getSiteUrl(writeLink({ size: sizeFor(pairs), players: settings.current }))}
            best={records[getBoardKey(decks.id, pairs)]}
            isCurrent={pairs === decks.pairCount}
            onclick={() => settings.change({ size: sizeFor(pairs) })}
          />
        </li>
      {/each}
    </ul>
  </div>

  {#if older.length}
    <section class="stack">
      <h2>{t('olderGames')}</h2>
      <div class="first older">
        {#each older as game (game.id)}<SavedGameButton {game} {decks} />{/each}
      </div>
    </section>
  {/if}
  {#if decks.ownDecks.length}<Lazy
      load={() => import('$lib/features/backup/BackupReminder.svelte')}
    >
      {#snippet children({ default: KeepSafe })}<KeepSafe />{/snippet}
    </Lazy>{/if}
  <div class="row">
    <Button href={getSiteUrl('decks/new/')} icon={plus}>{t('makeOwn')}</Button>
    <ShareDaily {date} />
  </div>
</Page>

<style>
  /* What a phone shows between the header and the bar. The difficulties take the room left. */
  .screen {
    --gap: clamp(9px, 1.5vmin, 16px);
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    min-height: min(100svh - 73px - var(--bar-height), 44em);
    container-type: inline-size;
  }
  /* A second row of seats takes its room from the gaps. */
  .screen:has(:global(.seats > :nth-child(3))) {
    --gap: clamp(6px, 1.5vmin, 16px);
  }
  .first {
    --button-padding: 0.4em;
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap);
  }
  .first > :global(*) {
    flex: 1 1 0;
    min-width: min(100%, 6em);
    min-height: clamp(48px, 8vmin, 64px);
  }
  .older > :global(*) {
    flex-basis: 18em;
  }
  .first :global(small) {
    display: block;
    font-size: 0.72em;
  }
  .note {
    align-self: center;
    margin-block: -2px -4px;
    font-size: 0.8em;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .levels {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(auto-fit, minmax(max(4.6em, 26%), 1fr));
    grid-auto-rows: 1fr;
    gap: var(--gap);
  }
  .row {
    justify-content: center;
  }
  /* With Today's words, a phone's first row has room only for the three names. */
  @container (max-width: 32em) {
    .first:has(> :global(:nth-child(3))) {
      font-size: 0.85em;
    }
    .first:has(> :global(:nth-child(3))) :global(:is(svg, small)) {
      display: none;
    }
  }
  @media (min-width: 56rem) {
    .screen {
      min-height: 30em;
    }
  }
  @container (min-width: 44em) {
    .levels {
      grid-template-columns: repeat(auto-fit, minmax(0, 1fr));
      max-height: 15em;
    }
    .note {
      font-size: 1em;
    }
  }
</style>
