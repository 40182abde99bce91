<script lang="ts">
  import type { DeckChoice } from '$lib/features/my-decks/deckChoice.svelte';
  import { formatDifficulty, formatBoardSize } from '$lib/decks/names';
  import { settings } from '$lib/features/players/settings.svelte';
  import { getSiteUrl } from '$lib/ui/urls';
  import Button from '$lib/ui/Button.svelte';
  import { play } from '$lib/ui/icons';
  import { countPairs } from '$lib/game/deal';
  import { listMoves } from '$lib/game/log';
  import { findDifficulty } from '$lib/game/sizes';
  import { writeLink } from '$lib/session/link';
  import type { SavedGame } from '$lib/session/savedGame';
  import { useTexts } from '$lib/i18n/context';
  import { menuTexts } from '$messages/menu';
  import { winTexts } from '$messages/win';
  import { formatTime } from '$lib/i18n/format';

  let { game, decks, isLatest }: { game: SavedGame; decks: DeckChoice; isLatest?: boolean } =
    $props();

  const t = useTexts(menuTexts, winTexts);
  const pairs = $derived(countPairs(game.deal));
  const moves = $derived(listMoves(game));
  const found = $derived(moves.filter(({ isMatch }) => isMatch).length);
  const deck = $derived(decks.getName(game.deal.deck));
  const difficulty = $derived(
    findDifficulty(pairs) ? formatDifficulty(pairs) : formatBoardSize(pairs),
  );
</script>

<Button
  href={getSiteUrl(writeLink({ game: game.id }))}
  icon={play}
  tone={isLatest ? 'primary' : 'plain'}
>
  {#if isLatest}
    <span class="visually-hidden">{t('continue', { level: difficulty, found, pairs })}</span>
    <span aria-hidden="true">{t('goOn')}</span>
    <small class="wrap-anywhere"><bdi>{deck}</bdi> · <bdi>{formatBoardSize(pairs)}</bdi></small>
  {:else}
    <span class="wrap-anywhere">{t('olderGame', { deck, found, pairs })}</span>
    <small class="wrap-anywhere">
      <bdi>{formatBoardSize(pairs)}</bdi>
      {#if !settings.current.calm && !game.options?.calm}
        · {t('movesIn', { moves: moves.length, time: formatTime(game.playTime) })}
      {/if}
    </small>
  {/if}
</Button>
