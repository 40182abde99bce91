<script lang="ts">
  import type { Deck } from '$lib/decks/deck';

  let { deck }: { deck: Deck | undefined } = $props();
</script>

{#if deck?.instruction}<p part="instruction" dir="auto" data-instruction>{deck.instruction}</p>{/if}

<style>
  p {
    width: 100%;
    margin: 0;
    line-height: 1.15;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
