<!-- @component The page at /decks/new/ and /decks/edit/. -->
<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import Page from '$lib/app/Page.svelte';
  import ShareDeck from '$lib/features/classroom/share/ShareDeck.svelte';
  import Editor from '$lib/features/editor/view/Editor.svelte';
  import { takeImportMessages } from '$lib/features/my-decks/importFiles';
  import ImportMessages from './ImportMessages.svelte';

  const messages = takeImportMessages();

  let visitCount = $state(0);

  // SvelteKit reuses the page when only the query changes, but another draft needs a new editor.
  afterNavigate(({ from, to }) => {
    if (from && from.route.id === to?.route.id) visitCount++;
  });
</script>

{#key visitCount}
  <Editor {Page}>
    {#snippet share(deck)}<ShareDeck {deck} />{/snippet}
    <ImportMessages {messages} />
  </Editor>
{/key}
