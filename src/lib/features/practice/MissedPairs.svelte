<!-- @component Lists the pairs of a deck that the player has missed, with a link to practise them. -->
<script lang="ts">
  import { progressTexts } from '$messages/progress';
  import PairLine from '$lib/board/PairLine.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { play } from '$lib/ui/icons';
  import UserText from '$lib/ui/UserText.svelte';
  import { createTextFace, type Deck, type Face } from '$lib/decks/deck';
  import type { OwnDeck } from '$lib/decks/schema';
  import { listPairHistories, type Schedule } from './schedule';
  import DeckProgress from './DeckProgress.svelte';
  import { loadScheduledDeck, getPracticeUrl } from './practiceDeck';
  import { settings } from '$lib/features/players/settings.svelte';
  import { useTexts } from '$lib/i18n/context';

  interface Props {
    id: string;
    name: string;
    schedule: Schedule;
    /** Undefined for a ready deck, and for a deck that is not stored on this device. */
    own: OwnDeck | undefined;
    isOpen: boolean;
  }

  let { id, name, schedule, own, isOpen }: Props = $props();

  /** The largest number of pairs that a phone's board shows well. */
  const MAX_LISTED = 12;

  const t = useTexts(progressTexts);

  /** Returns the most often missed pairs first. Without the deck, their faces are only text. */
  function listMissedPairs(
    deck: Deck | undefined,
  ): { pair: number; faces: Face[]; misses: number }[] {
    const histories = deck ? listPairHistories(schedule, deck) : Object.values(schedule.pairs);
    return histories
      .flatMap((history, pair) => {
        if (!history?.misses) return [];
        const faces =
          deck?.pairs[pair] ?? [...new Set(history.names)].map((name) => createTextFace(name));
        return { pair, faces, misses: history.misses };
      })
      .sort((a, b) => b.misses - a.misses);
  }
</script>

<details class="panel wrap-anywhere" open={isOpen}>
  <summary><UserText text={name} /></summary>
  {#await loadScheduledDeck(id, own) then deck}
    {const missed = $derived(listMissedPairs(deck))}
    {const listed = $derived(missed.slice(0, MAX_LISTED))}
    <div class="stack">
      {#if deck}<DeckProgress {deck} />{/if}
      {#if listed.length}
        <ul class="plain-list">
          {#each listed as { pair, faces, misses } (pair)}
            <li class="row">
              <span><PairLine {faces} /></span>
              {#if !settings.current.calm}<small class="note">
                  {t('missCount', { count: misses })}
                </small>{/if}
            </li>
          {/each}
        </ul>
        <div class="row">
          {#if deck}
            <Button
              href={getPracticeUrl(id, { practice: listed.map(({ pair }) => pair) })}
              icon={play}
            >
              {t('practise')}
            </Button>
          {/if}
          {#if missed.length > MAX_LISTED}
            <p class="note">{t('morePairs', { count: missed.length - MAX_LISTED })}</p>
          {/if}
        </div>
      {:else if !settings.current.calm}
        <p>{t('noneMissed')}</p>
      {/if}
    </div>
  {/await}
</details>

<style>
  details {
    padding-block: 0.2em;
  }
  .stack {
    padding-block: 0.3em 0.9em;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(15em, 100%), 1fr));
    gap: 0.4em;
  }
  li {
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
