<script lang="ts">
  import { getEmoji } from './library';
  import { loadDrawing } from './loadLibrary';

  let { icon }: { icon: string } = $props();
</script>

{#snippet placeholder(text: string)}
  <svg viewBox="0 0 32 32">
    <text x="16" y="25" font-size="26" text-anchor="middle">{text}</text>
  </svg>
{/snippet}

<span class="picture" aria-hidden="true">
  {#await loadDrawing(icon)}
    {@render placeholder('')}
  {:then drawing}
    <!-- This HTML is safe: it comes from the build, and the id is only used to look it up. -->
    <!-- eslint-disable-next-line svelte/no-at-html-tags -->
    {#if drawing}{@html drawing}{:else}{@render placeholder(getEmoji(icon))}{/if}
  {:catch}
    {@render placeholder(getEmoji(icon))}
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
