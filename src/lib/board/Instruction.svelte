<script lang="ts">
  import { useGame } from './context.svelte';

  const game = useGame();
  const text = $derived(game.loaded?.deck.instruction);
</script>

{#if text}<p class="wrap-anywhere" part="instruction" dir="auto" data-instruction>{text}</p>{/if}

<style>
  p {
    width: 100%;
    line-height: 1.15;
    text-align: center;
  }
</style>
