<script lang="ts">
  import UserText from '$lib/ui/UserText.svelte';
  import type { Face } from '$lib/decks/deck';

  /** Between the sides, a dash would read as a minus, and "3 = 7" is no bond of ten. */
  let { faces, sign = '↔' }: { faces: Face[]; sign?: string } = $props();
</script>

{#each new Set(faces) as face, side (side)}
  {#if side}&nbsp;{`${sign} `}{/if}
  {#if face.kind === 'photo'}
    <img src={face.picture} alt={face.name} />
  {:else}
    <UserText text={face.name} lang={face.language} />
  {/if}
{/each}

<style>
  img {
    height: 2em;
    vertical-align: middle;
  }
</style>
