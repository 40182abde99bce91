<script lang="ts">
  import { progressTexts } from '$messages/progress';
  import PairLine from '$lib/board/PairLine.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { play } from '$lib/ui/icons';
  import UserText from '$lib/ui/UserText.svelte';
  import { textFace, type Deck, type Face } from '$lib/decks/deck';
  import type { OwnDeck } from '$lib/decks/model';
  import { memoriesOf, type Schedule } from './schedule';
  import Standing from './Standing.svelte';
  import { studiedDeck, studyUrl } from './studiedDeck';
  import { useTexts } from '$lib/i18n/context';

  interface Props {
    id: string;
    name: string;
    schedule: Schedule;
    /** Absent for a ready deck, and for one that is not kept. */
    own: OwnDeck | undefined;
    isOpen: boolean;
  }

  let { id, name, schedule, own, isOpen }: Props = $props();

  /** As many as a phone's board shows well. */
  const MOST_LISTED = 12;

  const t = useTexts(progressTexts);

  /** The most missed first. Without the deck, only their names are known. */
  function missedIn(deck: Deck | undefined): { pair: number; faces: Face[]; misses: number }[] {
    const memories = deck ? memoriesOf(schedule, deck) : Object.values(schedule.pairs);
    return memories
      .flatMap((memory, pair) => {
        if (!memory?.misses) return [];
        const faces = deck?.pairs[pair] ?? [...new Set(memory.names)].map((name) => textFace(name));
        return { pair, faces, misses: memory.misses };
      })
      .sort((a, b) => b.misses - a.misses);
  }
</script>

<details class="panel" open={isOpen}>
  <summary><UserText text={name} /></summary>
  {#await studiedDeck(id, own) then deck}
    {const missed = $derived(missedIn(deck))}
    {const listed = $derived(missed.slice(0, MOST_LISTED))}
    <div class="stack">
      {#if deck}<Standing {deck} />{/if}
      {#if listed.length}
        <ul class="bare">
          {#each listed as { pair, faces, misses } (pair)}
            <li>
              <span><PairLine {faces} /></span>
              <small class="note">{t('missCount', { count: misses })}</small>
            </li>
          {/each}
        </ul>
        <div class="row">
          {#if deck}
            <Button href={studyUrl(id, { practice: listed.map(({ pair }) => pair) })} icon={play}>
              {t('practise')}
            </Button>
          {/if}
          {#if missed.length > MOST_LISTED}
            <p class="note">{t('morePairs', { count: missed.length - MOST_LISTED })}</p>
          {/if}
        </div>
      {:else}
        <p>{t('noneMissed')}</p>
      {/if}
    </div>
  {/await}
</details>

<style>
  details.panel {
    padding-block: 0.2em;
    overflow-wrap: anywhere;
  }
  div.stack {
    padding-block: 0.3em 0.9em;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(15em, 100%), 1fr));
    gap: 0.4em;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2em 0.3em;
    justify-content: space-between;
    padding: 0.4em 0.7em;
    border-radius: 12px;
    background: var(--paper);
  }
  small {
    font-size: 0.8em;
  }
</style>
