<script lang="ts">
  import { games } from '$lib/site/games/games';
  import { deckName, levelName, sizeName } from '$lib/site/decks/names';
  import { settings } from '$lib/site/shell/settings.svelte';
  import { siteUrl } from '$lib/site/shell/urls';
  import Button from '$lib/components/Button.svelte';
  import { play } from '$lib/components/icons';
  import { pairCount } from '$lib/game/deal';
  import { movesOf } from '$lib/game/log';
  import { difficultyWith } from '$lib/game/sizes';
  import { writeLink } from '$lib/play/link';
  import type { OwnDeck } from '$lib/decks/model';
  import type { SavedGame } from '$lib/storage/savedGame';
  import { useTexts } from '$lib/text/context';
  import { commonTexts } from '$messages/common';
  import { menuTexts } from '$messages/menu';
  import { winTexts } from '$messages/win';
  import { formatTime } from '$lib/text/time';

  let { ownDeck }: { ownDeck: (id: string) => OwnDeck | undefined } = $props();

  const t = useTexts(menuTexts, commonTexts, winTexts);
  const ownId = games.current()?.id;
  // This tab's game comes first.
  const [latest, ...older] = games
    .unfinished()
    .sort((a, b) => Number(b.id === ownId) - Number(a.id === ownId));

  const nameOf = (pairs: number): string =>
    difficultyWith(pairs) ? levelName(pairs) : sizeName(pairs);
  const deckOf = ({ deal }: SavedGame): string => deckName(deal.deck, ownDeck(deal.deck)?.name);
  const linkTo = ({ id }: SavedGame): string => siteUrl(writeLink({ game: id }));
  const progressOf = (game: SavedGame): { found: number; pairs: number } => ({
    found: movesOf(game).filter(({ isMatch }) => isMatch).length,
    pairs: pairCount(game.deal),
  });
</script>

{#snippet details(game: SavedGame)}
  <bdi>{sizeName(pairCount(game.deal))}</bdi>
  {#if !settings.current.calm}
    · {t('movesIn', { moves: movesOf(game).length, time: formatTime(game.playTime) })}
  {/if}
{/snippet}

{#if latest}
  <div class="continue">
    <Button href={linkTo(latest)} icon={play} tone="primary">
      {t('continue', { level: nameOf(pairCount(latest.deal)), ...progressOf(latest) })}
      <small><bdi>{deckOf(latest)}</bdi> · {@render details(latest)}</small>
    </Button>
    {#if older.length}
      <details>
        <summary>{t('more')}</summary>
        <ul class="bare stack" aria-label={t('olderGames')}>
          {#each older as game (game.id)}
            <li>
              <Button href={linkTo(game)} icon={play}>
                {t('olderGame', { deck: deckOf(game), ...progressOf(game) })}
                <small>{@render details(game)}</small>
              </Button>
            </li>
          {/each}
        </ul>
      </details>
    {/if}
  </div>
{/if}

<style>
  .continue,
  li {
    display: grid;
    overflow-wrap: anywhere;
  }
  .continue {
    grid-template-rows: minmax(3.2em, auto);
  }
  details:not([open]) {
    margin-bottom: -0.9em;
  }
  small {
    display: block;
  }
  summary {
    color: var(--soft);
    text-align: center;
  }
</style>
