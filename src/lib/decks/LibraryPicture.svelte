<script lang="ts">
  import { emojiOf } from './faces/iconId';
  import { loadDrawing } from './libraryPictures';

  let { icon }: { icon: string } = $props();
</script>

{#snippet standIn(text: string)}
  <svg viewBox="0 0 32 32">
    <text x="16" y="25" font-size="26" text-anchor="middle">{text}</text>
  </svg>
{/snippet}

<span class="picture" aria-hidden="true">
  {#await loadDrawing(icon)}
    {@render standIn('')}
  {:then drawing}
    <!-- The markup is from the site's own build; the id only looks it up. -->
    <!-- eslint-disable-next-line svelte/no-at-html-tags -->
    {#if drawing}{@html drawing}{:else}{@render standIn(emojiOf(icon))}{/if}
  {:catch}
    {@render standIn(emojiOf(icon))}
  {/await}
</span>

<style>
  .picture {
    display: grid;
    flex: none;
    width: var(--size, 100%);
    max-width: 100%;
    aspect-ratio: 1;
  }
</style>
