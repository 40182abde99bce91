<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import EditorPage from '$lib/features/editor/view/Editor.svelte';

  let visits = $state(0);

  // SvelteKit keeps the page where only the query changes, but that is another draft.
  afterNavigate(({ from, to }) => {
    if (from && from.route.id === to?.route.id) visits++;
  });
</script>

{#key visits}<EditorPage />{/key}
