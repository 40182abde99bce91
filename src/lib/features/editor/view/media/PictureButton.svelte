<script lang="ts">
  import LibraryPicture from '$lib/decks/LibraryPicture.svelte';
  import type { NamedPicture } from '../../pictures/search';

  interface Props {
    picture: NamedPicture;
    /** Where the picture's name alone would not say what the button does. */
    label?: string;
    /** False holds the drawing's place, and fetches nothing. */
    isDrawn?: boolean;
    onclick: () => void;
  }

  let { picture, label, isDrawn = true, onclick }: Props = $props();
</script>

<button type="button" aria-label={label} title={picture.name} {onclick}>
  <span class="place">
    {#if isDrawn}<LibraryPicture icon={picture.id} />{/if}
  </span>
  <span class="name" dir="auto">{picture.name}</span>
</button>

<style>
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 2px;
    width: 100%;
    padding: 4px 2px;
    border: 2px solid var(--edge);
    border-radius: 12px;
    /* As on a card: dark pictures need a light ground in both themes. */
    background: #fff;
    color: #2b2150;
    font: inherit;
    cursor: pointer;
    touch-action: manipulation;
  }
  button:hover {
    border-color: var(--back);
  }
  .place {
    width: 2.5em;
    height: 2.5em;
  }
  .name {
    max-width: 100%;
    overflow: hidden;
    font-size: 0.75em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
