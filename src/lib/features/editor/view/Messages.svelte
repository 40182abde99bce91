<script lang="ts">
  import { deckTexts } from '$messages/deck';
  import { editorTexts } from '$messages/editor';
  import { listTexts } from '$messages/list';
  import Banner from '$lib/ui/Banner.svelte';
  import { LIMIT_MESSAGE_VALUES } from '$lib/features/my-decks/deckFiles';
  import { useTexts } from '$lib/i18n/context';
  import type { Message } from '../edits';

  let { messages }: { messages: Message[] } = $props();

  const t = useTexts(editorTexts, deckTexts, listTexts);
</script>

{#if messages.length}
  <Banner isAlert>
    {#each messages as { key, values }, index (index)}
      <span>{t(key, { ...LIMIT_MESSAGE_VALUES, ...values })} </span>
    {/each}
  </Banner>
{/if}

<style>
  span {
    display: block;
    padding: 0.2em 0;
  }
</style>
