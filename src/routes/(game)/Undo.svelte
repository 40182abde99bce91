<script lang="ts">
  import UndoOffer from '$lib/board/UndoOffer.svelte';
  import type { DealLink } from '$lib/play/link';
  import type { Series } from '$lib/play/series';
  import { games } from '$lib/site/games/games';

  let { game }: { game: Series<DealLink> } = $props();

  const isKept = (id: string): boolean => games.unfinished().some((kept) => kept.id === id);
</script>

<UndoOffer {game} {isKept} onundo={(id) => game.open({ game: id })} />
