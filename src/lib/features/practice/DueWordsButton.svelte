<!-- @component Links to "Today's words" if a deck has pairs that are due. -->
<script lang="ts">
  import { browser } from '$app/environment';
  import Button from '$lib/ui/Button.svelte';
  import type { Deck } from '$lib/decks/deck';
  import { groupByUrgency, selectTodaysPairs } from './selection';
  import { getDueDay, getCurrentDayNumber } from './schedule';
  import type { DeckChoice } from '$lib/features/my-decks/deckChoice.svelte';
  import { local } from '$lib/features/players/stores';
  import { listSchedules } from './scheduleStore';
  import { getDueButtonKey, loadScheduledDeck, getPracticeUrl } from './practiceDeck';
  import { useTexts } from '$lib/i18n/context';
  import { dueTexts } from '$messages/due';

  let { decks }: { decks: DeckChoice } = $props();

  const t = useTexts(dueTexts);

  /** Returns the most recently played deck that has due pairs. */
  async function findDueDeck(ownDecks: DeckChoice['ownDecks']): Promise<Deck | undefined> {
    const day = getCurrentDayNumber();
    for (const [id, schedule] of await listSchedules(local)) {
      // This check avoids fetching a ready deck that has nothing due.
      if (Object.values(schedule.pairs).every((history) => getDueDay(history, day) > day)) continue;
      const own = ownDecks.find((deck) => deck.id === id);
      const deck = await loadScheduledDeck(id, own);
      const isDue = deck && groupByUrgency(deck, schedule, day).due.length > 0;
      if (isDue && selectTodaysPairs(deck, schedule, day)) return deck;
    }
  }
</script>

{#await browser && findDueDeck(decks.ownDecks) then deck}
  {#if deck}
    <Button href={getPracticeUrl(deck.id, { isDue: true })} tone="accent">
      {t(getDueButtonKey(deck))}
    </Button>
  {/if}
{/await}
