<script lang="ts">
  import UserText from '$lib/ui/UserText.svelte';
  import type { Face } from '$lib/decks/deck';

  /** The default sign is an arrow, because a dash or "=" between two numbers would read as maths. */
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
