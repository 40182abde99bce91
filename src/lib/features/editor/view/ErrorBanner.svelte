<!-- @component An alert with the editor's messages. Without any, it renders nothing. -->
<script lang="ts">
  import { LIMIT_MESSAGE_VALUES } from '$lib/features/my-decks/deckFiles';
  import Banner from '$lib/ui/Banner.svelte';
  import type { EditorMessage } from '../edits';
  import { useEditor } from './editorView.svelte';

  let { messages }: { messages: EditorMessage[] } = $props();

  const { t } = useEditor();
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
