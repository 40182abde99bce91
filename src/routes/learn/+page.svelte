<script lang="ts">
  import { onMount } from 'svelte';
  import type { ReadyDeckChoice } from '$lib/decks/ready/ids';
  import { READY_DECK_GROUPS, READY_DECKS } from '$lib/decks/ready/definitions';
  import { translator } from '$lib/i18n/siteTranslator.svelte';
  import Page from '$lib/app/Page.svelte';
  import { local } from '$lib/features/players/stores';
  import { learnChoicesFormat, type LearnChoices } from '$lib/features/learn/learnChoices';
  import { useTexts } from '$lib/i18n/context';
  import { schoolTexts } from '$messages/school';
  import { getSavedChoice, addChoice } from '$lib/features/learn/choices';
  import ShareDeck from '$lib/features/classroom/share/ShareDeck.svelte';
  import DeckProgress from '$lib/features/practice/DeckProgress.svelte';
  import DeckGroup from '$lib/features/learn/DeckGroup.svelte';

  const t = useTexts(schoolTexts);

  let chosen: LearnChoices = $state.raw({});

  const listDecks = (group: string): ReadyDeckChoice[] =>
    Object.keys(READY_DECKS)
      .filter((deck) => READY_DECKS[deck].group === group)
      .map((deck) => getSavedChoice(deck, chosen, translator.language));

  function choose(ready: ReadyDeckChoice): void {
    // The choices are read again, because another tab may have changed them.
    chosen = addChoice(local.read(learnChoicesFormat)?.chosen ?? chosen, ready);
    local.write(learnChoicesFormat, { chosen });
  }

  onMount(() => void (chosen = local.read(learnChoicesFormat)?.chosen ?? {}));
</script>

<Page title={t('title')}>
  {#each READY_DECK_GROUPS as group (group)}
    <DeckGroup title={t(group)} decks={listDecks(group)} onchoose={choose}>
      {#snippet progress(deck)}<DeckProgress {deck} />{/snippet}
      {#snippet share(shared)}<ShareDeck {...shared} />{/snippet}
    </DeckGroup>
  {/each}
</Page>
