<!-- @component Offers to save a received deck, or to update a stored deck with it. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { keepingTexts } from '$messages/keeping';
  import Banner from '$lib/ui/Banner.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { check, plus, restart } from '$lib/ui/icons';
  import LiveRegion from '$lib/ui/LiveRegion.svelte';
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
    /** The deck is read once. Mount the component again for another deck. */
    own: OwnDeck;
    /** Hides the banner but keeps its space, for when the result screen shows the same offer. */
    isHidden?: boolean;
    onreplace: ReplaceHandler;
  }

  let { own, isHidden, onreplace }: Props = $props();

  const t = useTexts(keepingTexts);
  const deck = untrack(() => $state.snapshot(own));

  let offer: SaveOffer | undefined = $state.raw();
  let status: 'busy' | 'kept' | 'updated' | 'notKept' | undefined = $state();
  let latestRequest = 0;

  const isAccepted = $derived(status !== undefined && status !== 'notKept');
  const outdated = $derived(offer?.kind === 'update' ? offer.outdated : undefined);
  const message = $derived(
    status && status !== 'busy' ? status : outdated ? 'updateOffer' : 'keepOffer',
  );

  async function refresh(): Promise<void> {
    const request = ++latestRequest;
    const latest = await findSaveOffer(deck);
    // After the user has accepted, the banner must not change, or the focused button would vanish.
    if (request === latestRequest && !isAccepted) offer = latest;
  }

  async function accept(replaced?: OwnDeck): Promise<void> {
    status = 'busy';
    const outcome = await saveReceivedDeck(deck, replaced, onreplace);
    status = outcome !== 'saved' ? 'notKept' : replaced ? 'updated' : 'kept';
    // Another tab may have saved the deck first.
    if (outcome === 'conflict') await refresh();
  }

  onMount(() => {
    void refresh();
    return onDecksChanged(refresh);
  });
</script>

{#if offer && offer.kind !== 'none'}
  <div class={{ 'two-buttons': outdated }} style:visibility={isHidden ? 'hidden' : undefined}>
    <LiveRegion>
      <Banner>
        <span class={{ clamped: message !== 'notKept' }}>{t(message, { name: deck.name })}</span>
        {#snippet action()}
          {#if outdated}
            <Button
              icon={status === 'updated' ? check : restart}
              tone="primary"
              disabled={isAccepted}
              onclick={() => accept(outdated)}
            >
              {t('update')}
            </Button>
          {/if}
          <Button
            icon={status === 'kept' ? check : plus}
            disabled={isAccepted}
            onclick={() => accept()}
          >
            {t(outdated ? 'keepBoth' : 'keep')}
          </Button>
        {/snippet}
      </Banner>
    </LiveRegion>
  </div>
{/if}

<style>
  div {
    flex: none;
  }
  .two-buttons :global(.banner) {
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
