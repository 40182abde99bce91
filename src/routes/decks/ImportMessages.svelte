<!-- @component Says what became of each imported file, and offers a newer version of a deck. -->
<script lang="ts">
  import { deckTexts } from '$messages/deck';
  import { editorTexts } from '$messages/editor';
  import ReceivedDeckOffer from '$lib/app/ReceivedDeckOffer.svelte';
  import type { ImportMessage } from '$lib/features/my-decks/importFiles';
  import { useTexts } from '$lib/i18n/context';
  import Banner from '$lib/ui/Banner.svelte';

  let { messages }: { messages: ImportMessage[] } = $props();

  const t = useTexts(deckTexts, editorTexts);
</script>

{#each messages as { key, values, isAlert, newerDeck }, index (index)}
  {#if newerDeck}
    {#key newerDeck}<ReceivedDeckOffer own={newerDeck} />{/key}
  {:else}
    <Banner {isAlert}>{t(key, values)}</Banner>
  {/if}
{/each}
