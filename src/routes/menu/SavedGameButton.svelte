<script lang="ts">
  import { formatDifficulty } from '$lib/decks/names';
  import type { DeckChoice } from '$lib/features/my-decks/deckChoice.svelte';
  import { countPairs } from '$lib/game/deal';
  import { listMoves } from '$lib/game/log';
  import { useTexts } from '$lib/i18n/context';
  import { writeLink } from '$lib/session/link';
  import type { SavedGame } from '$lib/session/savedGame';
  import Icon from '$lib/ui/Icon.svelte';
  import { play } from '$lib/ui/icons';
  import { getSiteUrl } from '$lib/ui/urls';
  import { levelTexts } from '$messages/level';
  import { menuTexts } from '$messages/menu';

  let { game, decks, isLatest }: { game: SavedGame; decks: DeckChoice; isLatest?: boolean } =
    $props();

  const t = useTexts(menuTexts);
  const levelText = useTexts(levelTexts);
  const pairs = $derived(countPairs(game.deal));
  const found = $derived(listMoves(game).filter(({ isMatch }) => isMatch).length);
  const level = $derived(game.level && levelText('title', { number: game.level }));
  const deck = $derived(level || decks.getName(game.deal.deck));
  const board = $derived(level || formatDifficulty(pairs));
</script>

<a class="raised single-row" href={getSiteUrl(writeLink({ game: game.id }))}>
  <Icon path={play} />
  {#if isLatest}
    <span class="visually-hidden">{t('continue', { level: board, found, pairs })}</span>
    <span aria-hidden="true">{t('goOn')}</span>
    <small class="muted wrap-anywhere">
      {#if !level}<bdi>{deck}</bdi> ·{/if}
      <span aria-hidden="true">{board} · {t('foundOf', { found, pairs })}</span>
    </small>
  {:else}
    <span class="wrap-anywhere">{t('olderGame', { deck, found, pairs })}</span>
  {/if}
</a>

<style>
  a {
    gap: 0 0.4em;
    padding: 0.1em 0.6em;
  }
  /* The details take the width that is left, and so never push other buttons to a new row. */
  small {
    flex: 1;
    width: 4em;
    font-size: 0.76em;
    text-align: end;
  }
</style>
