<script lang="ts" module>
  import { truncate } from '$lib/decks/schema';

  /** Shortens a user's text so that a message can quote it. */
  export function abbreviate(text: string, length: number = 40): string {
    const start = truncate(text, length);
    return start === text ? text : `${start}…`;
  }
</script>

<script lang="ts">
  import { deckTexts } from '$messages/deck';
  import { editorTexts } from '$messages/editor';
  import { listTexts } from '$messages/list';
  import { LIMIT_MESSAGE_VALUES } from '$lib/features/my-decks/deckFiles';
  import { useTexts } from '$lib/i18n/context';
  import Banner from '$lib/ui/Banner.svelte';
  import type { EditorMessage } from '../edits';

  let { messages }: { messages: EditorMessage[] } = $props();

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
