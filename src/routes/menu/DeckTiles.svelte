<!-- @component The heading of free play, and the row of decks. -->
<script lang="ts">
  import { leaveUnplayedGame } from '$lib/app/game/savedGames';
  import { BUILT_IN_DECKS, COVER_ICONS, isBuiltIn } from '$lib/decks/builtIn';
  import DeckCover from '$lib/decks/DeckCover.svelte';
  import type { DeckChoice } from '$lib/features/my-decks/deckChoice.svelte';
  import { settings } from '$lib/features/players/settings.svelte';
  import { useTexts } from '$lib/i18n/context';
  import Button from '$lib/ui/Button.svelte';
  import RadioGroup from '$lib/ui/RadioGroup.svelte';
  import { getIconUrl, getSiteUrl } from '$lib/ui/urls';
  import UserText from '$lib/ui/UserText.svelte';
  import { menuTexts } from '$messages/menu';

  let { decks }: { decks: DeckChoice } = $props();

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

  function choose(deck: string): void {
    settings.change({ deck });
    leaveUnplayedGame();
  }
</script>

<div class="heading">
  <h2>{t('freePlay')}</h2>
  <span class="note truncate"><UserText text={decks.getName(decks.id)} /></span>
</div>
<div class="decks">
  <RadioGroup
    legend={t('deck')}
    isLegendHidden
    options={[...Object.keys(BUILT_IN_DECKS), ...ownDecks]}
    value={decks.id}
    hasDeckColours
    onchange={choose}
  >
    {#snippet children(id)}
      {#if isBuiltIn(id)}
        <img src={getIconUrl(COVER_ICONS[id][0])} alt="" />
        <span class="name visually-hidden">{decks.getName(id)}</span>
      {:else}
        <DeckCover deck={decks.findOwnDeck(id)!} count={2} />
        <span class="own truncate"><UserText text={decks.getName(id)} /></span>
      {/if}
    {/snippet}
    {#snippet after()}
      {#if decks.ownDecks.length > MAX_OWN_DECKS}
        <Button href={getSiteUrl('decks/')}>
          {t('allDecks', { count: decks.ownDecks.length })}
        </Button>
      {/if}
    {/snippet}
  </RadioGroup>
</div>

<style>
  .heading {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 1em;
    padding-top: 2px;
    line-height: 1.15;
  }
  .heading h2 {
    font-size: 1.05em;
  }
  .decks {
    --button-padding: 0.1em;
    --choice-gap: var(--gap);
    --choice-padding: 0;
    --choice-width: calc(100% / 6 - var(--gap));
    --cover-size: 1.6em;
    font-size: 0.8em;
  }
  /* Own decks and the link to the rest share the second row. */
  .decks :global(:is(label:has(.own), a)) {
    flex: 1 1 20%;
    gap: 0;
    min-width: 0;
    max-width: max(12em, 25%);
  }
  img {
    width: min(72%, 3.4em);
    aspect-ratio: 1;
  }
  .own {
    max-width: 100%;
  }
  /* A phone shows only the pictures. The name of the chosen deck is beside the heading. */
  @container (width >= 32em) {
    .name {
      all: unset;
    }
    .decks {
      --choice-padding: 0.4em 0.1em;
    }
  }
</style>
