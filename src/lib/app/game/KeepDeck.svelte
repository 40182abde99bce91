<script lang="ts">
  import Lazy from '$lib/ui/Lazy.svelte';
  import type { OwnDeck } from '$lib/decks/model';

  let { own, isHidden }: { own: OwnDeck | undefined; isHidden?: boolean } = $props();
</script>

{#if own?.id.startsWith('shared-')}
  <Lazy load={() => import('$lib/features/my-decks/KeepOffer.svelte')}>
    {#snippet children({ default: KeepOffer })}
      {#key own?.id}{#if own}<KeepOffer {own} {isHidden} />{/if}{/key}
    {/snippet}
  </Lazy>
{/if}
