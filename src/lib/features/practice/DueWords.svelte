<script lang="ts">
  import { browser } from '$app/environment';
  import Button from '$lib/ui/Button.svelte';
  import { needsOf, todaysHand } from './hands';
  import { dueDay } from './schedule';
  import type { DeckChoice } from '$lib/features/my-decks/deckChoice.svelte';
  import { schedules, thisDay } from './learner';
  import { studiedDeck, studyUrl } from './studiedDeck';
  import { useTexts } from '$lib/i18n/context';
  import { dueTexts } from '$messages/due';

  let { decks }: { decks: DeckChoice } = $props();

  const t = useTexts(dueTexts);

  /** Of the decks with something due, the one that was played last. */
  async function dueDeck(ownDecks: DeckChoice['ownDecks']): Promise<string | undefined> {
    const day = thisDay();
    for (const [id, schedule] of (await schedules()?.all()) ?? []) {
      // Spares the fetch of a ready deck.
      if (Object.values(schedule.pairs).every((memory) => dueDay(memory) > day)) continue;
      const own = ownDecks.find((deck) => deck.id === id);
      const deck = await studiedDeck(id, own);
      const isDue = deck && needsOf(deck, schedule, day).due.length > 0;
      if (isDue && todaysHand(deck, schedule, day)) return id;
    }
  }
</script>

{#await browser && dueDeck(decks.ownDecks) then id}
  {#if id}<Button href={studyUrl(id, { isDue: true })} tone="accent">{t('title')}</Button>{/if}
{/await}
