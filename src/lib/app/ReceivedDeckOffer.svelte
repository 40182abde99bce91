<!-- @component Offers to save a received deck. If it replaces a deck, it takes over the results. -->
<script lang="ts">
  import type { OwnDeck } from '$lib/decks/schema';
  import SaveDeckOffer from '$lib/features/my-decks/SaveDeckOffer.svelte';
  import { listPlayerStores } from '$lib/features/players/roster';
  import { local } from '$lib/features/players/stores';
  import { moveSchedule } from '$lib/features/practice/scheduleStore';
  import { moveProgress } from '$lib/features/progress/moveProgress';

  let { own, isHidden }: { own: OwnDeck; isHidden?: boolean } = $props();

  async function moveResults(oldId: string, newId: string): Promise<void> {
    for (const store of listPlayerStores(local)) {
      moveProgress(store, oldId, newId);
      await moveSchedule(store, oldId, newId);
    }
  }
</script>

<SaveDeckOffer {own} {isHidden} onreplace={moveResults} />
