<script lang="ts">
  import LibraryPicture from '$lib/decks/LibraryPicture.svelte';
  import type { NamedPicture } from '../../pictures/search';

  interface Props {
    picture: NamedPicture;
    /** The accessible name, if the picture's name alone would not say what the button does. */
    label?: string;
    /** If false, the button only reserves the picture's space, and does not fetch it. */
    hasPicture?: boolean;
    onclick: () => void;
  }

  let { picture, label, hasPicture = true, onclick }: Props = $props();
</script>

<button type="button" class="plain-button" aria-label={label} title={picture.name} {onclick}>
  <span class="picture">
    {#if hasPicture}<LibraryPicture icon={picture.id} />{/if}
  </span>
  <span class="truncate name" dir="auto">{picture.name}</span>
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
    /* Dark pictures need a white background in both themes, as on a card. */
    background: #fff;
    color: var(--dark-ink);
  }
  button:hover {
    border-color: var(--back);
  }
  .picture {
    width: 2.5em;
    height: 2.5em;
  }
  .name {
    max-width: 100%;
    font-size: 0.75em;
  }
</style>
