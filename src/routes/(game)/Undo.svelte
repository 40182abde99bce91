<script lang="ts">
  import UndoOffer from '$lib/board/UndoOffer.svelte';
  import type { DealLink } from '$lib/play/link';
  import type { Series } from '$lib/play/series';
  import { games } from '$lib/site/games/games';
  import { focusHeading } from '$lib/site/shell/focus';

  let { game }: { game: Series<DealLink> } = $props();

  const isKept = (id: string): boolean => games.unfinished().some((kept) => kept.id === id);

  function bringBack(id: string): void {
    focusHeading();
    game.open({ game: id });
  }
</script>

<UndoOffer {game} {isKept} onundo={bringBack} />
