<script lang="ts">
  import { spotOf } from '$lib/board/spot';
  import Button from '$lib/ui/Button.svelte';
  import { BUILT_IN_DECKS, type BuiltInId } from '$lib/decks/faces/builtIn';
  import { COVERS } from '$lib/decks/faces/covers';
  import type { Game } from '$lib/session/createGame';
  import type { DealLink } from '$lib/session/link';
  import { settings } from '$lib/features/players/settings.svelte';
  import { iconUrl } from '$lib/ui/urls';
  import type { SavedGame } from '$lib/session/savedGame';
  import { useTexts } from '$lib/i18n/context';
  import { winTexts } from '$messages/win';

  let { game, played }: { game: Game<DealLink>; played: SavedGame } = $props();

  const DECKS = Object.keys(BUILT_IN_DECKS) as BuiltInId[];

  const t = useTexts(winTexts);
  /** The picture decks take turns. Any other deck leads to the first. */
  const next = $derived(DECKS[DECKS.indexOf(played.deal.deck as BuiltInId) + 1] ?? DECKS[0]);

  function deal(click: MouseEvent): void {
    if (!played.isFromLink) settings.change({ deck: next });
    game.open({ nextDeck: next }, spotOf(click));
  }
</script>

<Button onclick={deal}>
  <img src={iconUrl(COVERS[next][0])} alt="" />
  {t('otherPictures')}
</Button>

<style>
  img {
    width: 1.5em;
    height: 1.5em;
    vertical-align: middle;
  }
</style>
