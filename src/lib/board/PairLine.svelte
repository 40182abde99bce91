<script lang="ts">
  import UserText from '$lib/ui/UserText.svelte';
  import type { Face } from '$lib/decks/deck';
  import FaceView from './faces/FaceView.svelte';

  /** The default sign is an arrow, because a dash or "=" between two numbers would read as maths. */
  let { faces, sign = '↔' }: { faces: Face[]; sign?: string } = $props();
</script>

{#each new Set(faces) as face, side (side)}
  {#if side}&nbsp;{`${sign} `}{/if}
  {#if face.kind === 'photo'}
    <img src={face.picture} alt={face.name} />
  {:else if face.kind === 'text' || face.kind === 'sound'}
    <UserText text={face.name} lang={face.language} />
  {:else}
    <span class="picture card-surface" role="img" aria-label={face.name} title={face.name}>
      <FaceView {face} />
    </span>
  {/if}
{/each}

<style>
  img {
    height: 2em;
    vertical-align: middle;
  }
  .picture {
    display: inline-block;
    width: 2.4em;
    height: 2.4em;
    border-radius: 20%;
    vertical-align: middle;
  }
</style>
