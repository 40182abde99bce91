<script lang="ts">
  import Button from '$lib/ui/Button.svelte';
  import RadioGroup from '$lib/ui/RadioGroup.svelte';
  import { forward } from '$lib/ui/icons';
  import UserText from '$lib/ui/UserText.svelte';
  import { BUILT_IN_DECKS, isBuiltIn } from '$lib/decks/builtIn';
  import type { DeckChoice } from '$lib/features/my-decks/deckChoice.svelte';
  import DeckCover from '$lib/decks/DeckCover.svelte';
  import { getSiteUrl } from '$lib/ui/urls';
  import { useTexts } from '$lib/i18n/context';
  import { menuTexts } from '$messages/menu';

  let { decks, onchange }: { decks: DeckChoice; onchange: (deck: string) => void } = $props();

  const MAX_OWN_DECKS = 3;

  const t = useTexts(menuTexts);

  /** The most recently saved decks, and always the chosen one. A revision is the time of saving. */
  const ownDecks = $derived.by(() => {
    const shown = decks.ownDecks
      .toSorted((a, b) => b.revision - a.revision)
      .slice(0, MAX_OWN_DECKS)
      .map(({ id }) => id);
    return isBuiltIn(decks.id) || shown.includes(decks.id) ? shown : shown.with(-1, decks.id);
  });
</script>

<div class="decks">
  <RadioGroup
    legend={t('cards')}
    isLegendHidden
    options={[...Object.keys(BUILT_IN_DECKS), ...ownDecks]}
    value={decks.id}
    hasDeckColours
    {onchange}
  >
    {#snippet children(id)}
      <DeckCover {id} own={decks.findOwnDeck(id)} count={2} />
      <span class={{ 'own truncate': !isBuiltIn(id) }}>
        <UserText text={decks.getName(id)} />
      </span>
    {/snippet}
    {#snippet after()}
      {#if decks.ownDecks.length > MAX_OWN_DECKS}
        <Button href={getSiteUrl('decks/')} icon={forward}>
          {t('allDecks', { count: decks.ownDecks.length })}
        </Button>
      {/if}
    {/snippet}
  </RadioGroup>
</div>

<style>
  .decks {
    --button-flow: column;
    --button-padding: 0.1em;
    --choice-gap: var(--gap);
    --choice-padding: 0.1em;
    --choice-width: max(5.6em, 26%);
    font-size: 0.84em;
  }
  /* Own decks and the link to the rest share one row. */
  .decks :global(:is(label:has(.own), a)) {
    --cover-size: clamp(1.6em, 3vw, 2.2em);
    flex: 1 1 max(4em, 19%);
    min-width: 0;
    max-width: max(9em, 25%);
  }
  .own {
    max-width: 100%;
  }
  @container (min-width: 44em) {
    .decks {
      --choice-width: 14%;
      --choice-padding: 0.7em 0.2em;
      --cover-size: 3.2em;
      font-size: 1em;
    }
  }
</style>
