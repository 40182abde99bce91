<script lang="ts">
  import UndoOffer from '$lib/board/UndoOffer.svelte';
  import type { DealLink } from '$lib/session/link';
  import type { Series } from '$lib/session/series';
  import { games } from './games';

  let { game }: { game: Series<DealLink> } = $props();

  const isKept = (id: string): boolean => games.unfinished().some((kept) => kept.id === id);
</script>

<UndoOffer {game} {isKept} onundo={(id) => game.open({ game: id })} />
