<script lang="ts">
  import type { Deck } from '$lib/decks/deck';
  import { getDeckName } from '$lib/decks/names';
  import UserText from '$lib/ui/UserText.svelte';

  let { deck }: { deck: Deck } = $props();
</script>

<h2 class="centred wrap-anywhere"><UserText text={getDeckName(deck.id, deck.own?.name)} /></h2>

<style>
  h2 {
    width: 100%;
    color: var(--brand);
    font-size: 1.3em;
    line-height: 1.15;
  }
</style>
