<script lang="ts">
  import { onMount } from 'svelte';
  import { DeckChoice } from '$lib/site/decks/deckChoice.svelte';
  import DeckCover from '$lib/site/decks/DeckCover.svelte';
  import { games, leaveUnplayedGame } from '$lib/site/games/games';
  import { deckName } from '$lib/site/decks/names';
  import Page from '$lib/site/shell/Page.svelte';
  import { settings } from '$lib/site/shell/settings.svelte';
  import { local } from '$lib/site/shell/stores';
  import { siteUrl } from '$lib/site/shell/urls';
  import Choice from '$lib/components/Choice.svelte';
  import Icon from '$lib/components/Icon.svelte';
  import { plus } from '$lib/components/icons';
  import Lazy from '$lib/components/Lazy.svelte';
  import { boardKey } from '$lib/decks/deck';
  import { BUILT_IN_DECKS, isBuiltIn } from '$lib/decks/faces/builtIn';
  import { difficultyWith, MAX_PAIRS, sizeWith } from '$lib/game/sizes';
  import { writeLink } from '$lib/play/link';
  import { readRecords } from '$lib/storage/records';
  import type { Settings } from '$lib/storage/settings';
  import { useTexts } from '$lib/text/context';
  import { menuTexts } from '$messages/menu';
  import { siteTexts } from '$messages/site';
  import Continue from './Continue.svelte';
  import LevelTile from './LevelTile.svelte';
  import Today from './Today.svelte';
  import WhoPlays from './WhoPlays.svelte';
  import UserText from '$lib/components/UserText.svelte';

  const CAP = 'm2 9 10-5 10 5-10 5zm4 3v5q6 4 12 0v-5m4-3v6';

  const t = useTexts(menuTexts, siteTexts);
  const decks = new DeckChoice();
  const records = readRecords(local);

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

<Page title={t('menu')} isTitleHidden>
  <div class="first">
    <Continue ownDeck={(id) => decks.ownDeck(id)} />
    <Today />
  </div>

  {#if decks.ownDecks.length}<Lazy load={() => import('$lib/site/backup/KeepSafe.svelte')}>
      {#snippet children({ default: KeepSafe })}<KeepSafe />{/snippet}
    </Lazy>{/if}

  <WhoPlays
    onchange={(players) => {
      choose(players);
      games.clearTally();
    }}
  />

  <div class="decks">
    <Choice
      legend={t('cards')}
      options={[...Object.keys(BUILT_IN_DECKS), ...decks.ownDecks.map(({ id }) => id)]}
      value={decks.id}
      width={6.2}
      onchange={(deck) => choose({ deck, ...(!isBuiltIn(deck) && { size: 'whole' }) })}
    >
      {#snippet children(id)}
        <span class="cover"><DeckCover {id} own={decks.ownDeck(id)} /></span>
        <UserText text={deckName(id, decks.ownDeck(id)?.name)} />
      {/snippet}
      {#snippet after()}
        <a href={siteUrl('learn/')}><Icon path={CAP} />{t('learn')}</a>
        <a href={siteUrl('decks/new/')}><Icon path={plus} />{t('makeOwn')}</a>
      {/snippet}
    </Choice>
  </div>

  <section class="stack">
    <h2>{t('pickLevel')}</h2>
    <p class="note">
      {t('begins', {
        deck: deckName(decks.id, decks.ownDeck(decks.id)?.name),
        company: t(settings.current.company),
      })}
    </p>
    <ul class="bare levels">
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
  </section>
</Page>

<style>
  .first {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22em, 100%), 1fr));
    align-items: start;
    gap: 1em 0.6em;
  }
  .levels {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.8em 0.6em;
  }
  .decks {
    font-size: 0.88em;
  }
  .decks :global(legend) {
    font-size: 1.42em;
  }
  .cover {
    font-size: 0.8em;
  }
  .decks a {
    --icon-size: 1.8em;
    --icon-stroke: 2;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.2em;
    min-height: 4.4em;
    padding: 0.2em;
    border: 3px dashed color-mix(in srgb, var(--soft) 55%, var(--paper));
    border-radius: 18px;
    color: inherit;
    line-height: 1.15;
    text-align: center;
    text-decoration: none;
  }
  .decks a :global(svg) {
    color: var(--brand);
  }
  @media (min-width: 30rem) {
    .levels {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
  }
  @media (min-width: 56rem) {
    .levels {
      grid-template-columns: repeat(6, minmax(0, 1fr));
    }
    .cover {
      font-size: 1em;
    }
  }
</style>
