<script lang="ts">
  import { spotOf } from '$lib/board/spot';
  import Button from '$lib/components/Button.svelte';
  import { BUILT_IN_DECKS, type BuiltInId } from '$lib/decks/faces/builtIn';
  import { COVERS } from '$lib/decks/faces/covers';
  import type { Game } from '$lib/play/createGame';
  import type { DealLink } from '$lib/play/link';
  import { settings } from '$lib/site/shell/settings.svelte';
  import { iconUrl } from '$lib/site/shell/urls';
  import type { SavedGame } from '$lib/storage/savedGame';
  import { useTexts } from '$lib/text/context';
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
