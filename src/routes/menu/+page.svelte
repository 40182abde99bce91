<script lang="ts">
  import { onMount } from 'svelte';
  import { DeckChoice } from '$lib/features/my-decks/deckChoice.svelte';
  import { games, leaveUnplayedGame } from '$lib/app/game/games';
  import { deckName } from '$lib/decks/names';
  import PlayerButton from '$lib/features/players/PlayerButton.svelte';
  import Page from '$lib/app/Page.svelte';
  import { settings } from '$lib/features/players/settings.svelte';
  import { local } from '$lib/features/players/stores';
  import { siteUrl } from '$lib/ui/urls';
  import Button from '$lib/ui/Button.svelte';
  import { globe, play, plus } from '$lib/ui/icons';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { boardKey } from '$lib/decks/deck';
  import { isBuiltIn } from '$lib/decks/faces/builtIn';
  import { difficultyWith, MAX_PAIRS, sizeWith } from '$lib/game/sizes';
  import { writeLink } from '$lib/session/link';
  import { readRecords } from '$lib/features/progress/records';
  import type { Settings } from '$lib/features/players/settingsFormat';
  import { useTexts } from '$lib/i18n/context';
  import { today } from '$lib/features/challenges/daily';
  import ShareDaily from '$lib/features/challenges/ShareDaily.svelte';
  import { translator } from '$lib/i18n/language.svelte';
  import { LANGUAGES } from '$messages/languages';
  import { commonTexts } from '$messages/common';
  import { menuTexts } from '$messages/menu';
  import { siteTexts } from '$messages/site';
  import DeckTiles from './DeckTiles.svelte';
  import DueWords from '$lib/features/practice/DueWords.svelte';
  import KeptGame from './KeptGame.svelte';
  import LevelTile from './LevelTile.svelte';
  import Today from '$lib/features/challenges/DailyButton.svelte';
  import WhoPlays from './WhoPlays.svelte';

  const t = useTexts(menuTexts, siteTexts, commonTexts);
  const decks = new DeckChoice();
  const records = readRecords(local);

  const ownId = games.current()?.id;
  // This tab's game comes first.
  const [latest, ...older] = games
    .unfinished()
    .sort((a, b) => Number(b.id === ownId) - Number(a.id === ownId));

  let date = $state(today());

  /** The six difficulties, and a small own deck as a whole. The settings have the sizes between. */
  const boards = $derived.by(() => {
    const own = decks.ownDeck(decks.id);
    const whole = own && own.pairs.length <= MAX_PAIRS ? decks.boards.at(-1) : undefined;
    return decks.boards.filter((pairs) => difficultyWith(pairs) || pairs === whole);
  });

  function choose(changes: Partial<Settings>): void {
    settings.change(changes);
    leaveUnplayedGame();
  }

  const sizeFor = (pairs: number): Settings['size'] =>
    difficultyWith(pairs) ? sizeWith(pairs) : 'whole';

  onMount(() => void decks.load());
</script>

<!-- An installed game stays open overnight. -->
<svelte:document onvisibilitychange={() => (date = today())} />

<Page title={t('menu')} isTitleHidden>
  {#snippet tool()}
    <PlayerButton />
    <Button
      href={siteUrl('settings/#language')}
      icon={globe}
      label={t('languageIs', { name: LANGUAGES[translator.language].name })}
    />
  {/snippet}

  <div class="screen">
    <div class="first">
      {#if latest}
        <KeptGame game={latest} {decks} isLatest />
      {:else}
        <Button href={siteUrl()} icon={play} tone="primary">{t('play')}</Button>
      {/if}
      <Today {date} />
      {#key date}<DueWords {decks} />{/key}
    </div>

    <DeckTiles
      {decks}
      onchange={(deck) => choose({ deck, ...(!isBuiltIn(deck) && { size: 'whole' }) })}
    />

    <WhoPlays
      onchange={(players) => {
        choose(players);
        games.clearTally();
      }}
    />

    <h2 class="unseen">{t('pickLevel')}</h2>
    <p class="note">
      {t('begins', {
        deck: deckName(decks.id, decks.ownDeck(decks.id)?.name),
        company: t(settings.current.company),
      })}
    </p>
    <ul class="bare levels" aria-label={t('pickLevel')}>
      {#each boards as pairs (pairs)}
        <li>
          <!-- The game page knows the chosen deck, which a prerendered link cannot. -->
          <LevelTile
            {pairs}
            href={siteUrl(writeLink({ size: sizeFor(pairs), players: settings.current }))}
            best={records[boardKey(decks.id, pairs)]}
            isCurrent={pairs === decks.board}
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
        {#each older as game (game.id)}<KeptGame {game} {decks} />{/each}
      </div>
    </section>
  {/if}
  {#if decks.ownDecks.length}<Lazy load={() => import('$lib/features/backup/KeepSafe.svelte')}>
      {#snippet children({ default: KeepSafe })}<KeepSafe />{/snippet}
    </Lazy>{/if}
  <div class="row">
    <Button href={siteUrl('decks/new/')} icon={plus}>{t('makeOwn')}</Button>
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
