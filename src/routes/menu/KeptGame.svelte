<script lang="ts">
  import type { DeckChoice } from '$lib/features/my-decks/deckChoice.svelte';
  import { deckName, levelName, sizeName } from '$lib/decks/names';
  import { settings } from '$lib/features/players/settings.svelte';
  import { siteUrl } from '$lib/ui/urls';
  import Button from '$lib/ui/Button.svelte';
  import { play } from '$lib/ui/icons';
  import { pairCount } from '$lib/game/deal';
  import { movesOf } from '$lib/game/log';
  import { difficultyWith } from '$lib/game/sizes';
  import { writeLink } from '$lib/session/link';
  import type { SavedGame } from '$lib/session/savedGame';
  import { useTexts } from '$lib/i18n/context';
  import { menuTexts } from '$messages/menu';
  import { winTexts } from '$messages/win';
  import { formatTime } from '$lib/i18n/time';

  let { game, decks, isLatest }: { game: SavedGame; decks: DeckChoice; isLatest?: boolean } =
    $props();

  const t = useTexts(menuTexts, winTexts);
  const pairs = $derived(pairCount(game.deal));
  const moves = $derived(movesOf(game));
  const found = $derived(moves.filter(({ isMatch }) => isMatch).length);
  const deck = $derived(deckName(game.deal.deck, decks.ownDeck(game.deal.deck)?.name));
  const level = $derived(difficultyWith(pairs) ? levelName(pairs) : sizeName(pairs));
</script>

<Button
  href={siteUrl(writeLink({ game: game.id }))}
  icon={play}
  tone={isLatest ? 'primary' : 'plain'}
>
  {#if isLatest}
    <span class="unseen">{t('continue', { level, found, pairs })}</span>
    <span aria-hidden="true">{t('goOn')}</span>
    <small><bdi>{deck}</bdi> · <bdi>{sizeName(pairs)}</bdi></small>
  {:else}
    <span>{t('olderGame', { deck, found, pairs })}</span>
    <small>
      <bdi>{sizeName(pairs)}</bdi>
      {#if !settings.current.calm && !game.options?.calm}
        · {t('movesIn', { moves: moves.length, time: formatTime(game.playTime) })}
      {/if}
    </small>
  {/if}
</Button>

<style>
  span:not([aria-hidden]),
  small {
    overflow-wrap: anywhere;
  }
</style>
