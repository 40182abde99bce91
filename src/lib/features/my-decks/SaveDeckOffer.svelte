<!-- @component Offers to save a received deck, or to update a stored deck with it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { keepingTexts } from '$messages/keeping';
  import Banner from '$lib/ui/Banner.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { check, plus, restart } from '$lib/ui/icons';
  import { onDecksChanged } from './deckStore';
  import type { OwnDeck } from '$lib/decks/schema';
  import { useTexts } from '$lib/i18n/context';
  import {
    saveReceivedDeck,
    findSaveOffer,
    type ReplaceHandler,
    type SaveOffer,
  } from './receivedDecks';

  interface Props {
    own: OwnDeck;
    /** Hides the banner but keeps its space, for when the result screen shows the same offer. */
    isHidden?: boolean;
    onreplace: ReplaceHandler;
  }

  let { own, isHidden, onreplace }: Props = $props();

  const t = useTexts(keepingTexts);

  // Both hold the deck's id, because `own` can change while the component is mounted.
  let found: { id: string; offer: SaveOffer } | undefined = $state.raw();
  let attempt: { id: string; status: 'busy' | 'kept' | 'updated' | 'notKept' } | undefined =
    $state.raw();
  let latestRequest = 0;

  const offer = $derived(found?.id === own.id ? found.offer : undefined);
  const status = $derived(attempt?.id === own.id ? attempt.status : undefined);
  const isDisabled = $derived(status !== undefined && status !== 'notKept');
  const outdated = $derived(offer?.kind === 'update' ? offer.outdated : undefined);
  const message = $derived(
    status && status !== 'busy' ? status : outdated ? 'updateOffer' : 'keepOffer',
  );

  // Neither function reads `own` after an `await`, because the game may have another deck by then.
  async function refresh(deck: OwnDeck): Promise<void> {
    const request = ++latestRequest;
    const latest = await findSaveOffer(deck);
    // After the user has accepted, the banner must not change, or the focused button would vanish.
    const isAnswered = attempt?.id === deck.id && attempt.status !== 'notKept';
    if (request === latestRequest && !isAnswered) found = { id: deck.id, offer: latest };
  }

  async function accept(replaced?: OwnDeck): Promise<void> {
    const deck = $state.snapshot(own);
    const { id } = deck;
    attempt = { id, status: 'busy' };
    const outcome = await saveReceivedDeck(deck, replaced, onreplace);
    attempt = { id, status: outcome !== 'saved' ? 'notKept' : replaced ? 'updated' : 'kept' };
    // Another tab may have saved the deck first.
    if (outcome === 'conflict') await refresh(deck);
  }

  $effect(() => void refresh(own));
  onMount(() => onDecksChanged(() => refresh(own)));
</script>

{#if offer && offer.kind !== 'none'}
  <div class={{ 'two-buttons': outdated }} style:visibility={isHidden ? 'hidden' : undefined}>
    <Banner>
      <span class={{ clamped: message !== 'notKept' }} aria-live="polite">
        {t(message, { name: own.name })}
      </span>
      {#snippet action()}
        {#if outdated}
          <Button
            icon={status === 'updated' ? check : restart}
            tone="primary"
            disabled={isDisabled}
            onclick={() => accept(outdated)}
          >
            {t('update')}
          </Button>
        {/if}
        <Button
          icon={status === 'kept' ? check : plus}
          disabled={isDisabled}
          onclick={() => accept()}
        >
          {t(outdated ? 'keepBoth' : 'keep')}
        </Button>
      {/snippet}
    </Banner>
  </div>
{/if}

<style>
  div {
    flex: none;
  }
  .two-buttons > :global(div) {
    flex-wrap: wrap;
    justify-content: end;
    row-gap: 0.2em;
  }
  .two-buttons :global(p) {
    flex-basis: 14em;
  }
  /* A long name is limited to two lines, so that the board keeps its space. */
  .clamped {
    display: -webkit-box;
    overflow: hidden;
    font-size: 0.9em;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
