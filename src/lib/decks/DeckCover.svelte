<script lang="ts">
  import type { OwnDeck, Side } from './schema';
  import LibraryPicture from './LibraryPicture.svelte';

  let { deck, count = 3 }: { deck: OwnDeck; count?: number } = $props();

  const pickCoverSide = (sides: Side[]): Side =>
    sides.find((side) => typeof side !== 'string' && (side.picture || side.icon)) ?? sides[0];

  const getFirstLetters = (text: string): string => [...text].slice(0, 2).join('');
</script>

<span class="cover" aria-hidden="true">
  {#each deck.pairs.slice(0, count).map(pickCoverSide) as side, index (index)}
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
