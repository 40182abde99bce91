<script lang="ts">
  import { COVER_ICONS, isBuiltIn } from './builtIn';
  import type { OwnDeck, Side } from './schema';
  import LibraryPicture from './LibraryPicture.svelte';
  import { getIconUrl } from '../ui/urls';

  let { id, own, count = 3 }: { id: string; own?: OwnDeck; count?: number } = $props();

  const pickCoverSide = (sides: Side[]): Side =>
    sides.find((side) => typeof side !== 'string' && (side.picture || side.icon)) ?? sides[0];

  const getFirstLetters = (text: string): string => [...text].slice(0, 2).join('');
</script>

<span class="cover" aria-hidden="true">
  {#if isBuiltIn(id)}
    {#each COVER_ICONS[id] as icon (icon)}<img src={getIconUrl(icon)} alt="" />{/each}
  {:else}
    {#each own?.pairs.slice(0, count).map(pickCoverSide) ?? [] as side, index (index)}
      {#if typeof side === 'string'}
        <span class="card" data-letters={getFirstLetters(side)}></span>
      {:else if side.icon}
        <span class="card"><LibraryPicture icon={side.icon} --size="85%" /></span>
      {:else if side.picture}
        <img class="card" src={side.picture} alt="" />
      {:else}
        <span class="card" data-letters={side.isWritten ? getFirstLetters(side.name) : '♪'}></span>
      {/if}
    {/each}
  {/if}
</span>

<style>
  .cover {
    display: flex;
    flex: none;
    gap: 0.15em;
    padding: 0.2em;
  }
  .cover > * {
    width: var(--cover-size, 2.1em);
    height: var(--cover-size, 2.1em);
    object-fit: contain;
  }
  .card {
    display: grid;
    place-items: center;
    overflow: hidden;
    border: 2px solid var(--back);
    border-radius: 8px;
    background: #fff;
    color: var(--dark-ink);
    white-space: nowrap;
  }
  .card[data-letters]::before {
    content: attr(data-letters);
    font-size: 0.9em;
  }
</style>
