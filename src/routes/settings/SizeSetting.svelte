<!-- @component The sizes that the chosen deck can fill, and a button that plays the chosen one. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { gameStore, leaveGame } from '$lib/app/game/savedGames';
  import { formatBoardSize, formatDifficulty } from '$lib/decks/names';
  import { DeckChoice } from '$lib/features/my-decks/deckChoice.svelte';
  import { settings } from '$lib/features/players/settings.svelte';
  import { getSizeSettings } from '$lib/features/players/settingsFormat';
  import { getSizeChoice, MAX_PAIRS } from '$lib/game/sizes';
  import { useTexts } from '$lib/i18n/context';
  import { isUnderWay } from '$lib/session/gameStore';
  import { writeLink } from '$lib/session/link';
  import Button from '$lib/ui/Button.svelte';
  import { play } from '$lib/ui/icons';
  import LiveRegion from '$lib/ui/LiveRegion.svelte';
  import RadioGroup from '$lib/ui/RadioGroup.svelte';
  import { getSiteUrl } from '$lib/ui/urls';
  import { commonTexts } from '$messages/common';
  import { menuTexts } from '$messages/menu';
  import { settingsTexts } from '$messages/settings';

  const t = useTexts(settingsTexts, commonTexts);
  const menuText = useTexts(menuTexts);
  const decks = new DeckChoice();
  const size = $derived(formatBoardSize(decks.pairCount));
  const link = $derived({ size: getSizeChoice(decks.pairCount), players: settings.current });

  let note: 'sizeWarning' | 'sizeChanged' | undefined = $state(
    isUnderWay(gameStore.getCurrent()) ? 'sizeWarning' : undefined,
  );

  function changeSize(pairs: number): void {
    settings.change(getSizeSettings(getSizeChoice(pairs)));
    leaveGame();
    note = 'sizeChanged';
  }

  onMount(() => void decks.load());
</script>

<RadioGroup
  legend={t('size')}
  options={decks.pairCounts}
  value={decks.pairCount}
  minWidthEm={3.1}
  onchange={changeSize}
>
  {#snippet children(pairs)}
    <bdi>{formatBoardSize(pairs)}</bdi>
    <span class="visually-hidden">{formatDifficulty(pairs)}</span>
  {/snippet}
</RadioGroup>
{#if decks.capacity.capacity < MAX_PAIRS}
  <p class="note">{menuText('deckTooSmall', { count: decks.capacity.capacity })}</p>
{/if}
<Button href={getSiteUrl(writeLink(link))} icon={play} tone="primary">
  {t('playSize', { size })}
  <small class="own-line wrap-anywhere">
    <bdi>{decks.getName(decks.id)}</bdi> · {t('pairCount', { count: decks.pairCount })}
  </small>
</Button>
<LiveRegion class="note" text={note && t(note, { size })} />
