<script lang="ts">
  import { deckTexts } from '$messages/deck';
  import Banner from '$lib/ui/Banner.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { download } from '$lib/ui/icons';
  import type { DeckContent } from '$lib/decks/schema';
  import { useTexts } from '$lib/i18n/context';
  import { exportDeck, LIMIT_MESSAGE_VALUES } from './deckFiles';

  let { deck, label }: { deck: DeckContent; label: string } = $props();

  const t = useTexts(deckTexts);

  let isTooLarge = $state(false);
</script>

<Button icon={download} onclick={() => (isTooLarge = !exportDeck(deck))}>{label}</Button>
{#if isTooLarge}
  <div><Banner isAlert>{t('tooLargeToExport', LIMIT_MESSAGE_VALUES)}</Banner></div>
{/if}

<style>
  div {
    order: 1;
    width: 100%;
  }
</style>
