<script lang="ts">
  import { onMount } from 'svelte';
  import { keepingTexts } from '$messages/keeping';
  import Banner from '$lib/ui/Banner.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { check, plus, restart } from '$lib/ui/icons';
  import { onDecksChanged } from './deckChanges';
  import type { OwnDeck } from '$lib/decks/model';
  import { useTexts } from '$lib/i18n/context';
  import { keep, offerFor, type Offer } from './receivedDecks';

  interface Props {
    own: OwnDeck;
    /** It keeps its room, while the result makes the same offer in front of it. */
    isHidden?: boolean;
  }

  let { own, isHidden }: Props = $props();

  const t = useTexts(keepingTexts);

  let found: { id: string; offer: Offer } | undefined = $state.raw();
  let attempt: { id: string; state: 'busy' | 'kept' | 'updated' | 'notKept' } | undefined =
    $state.raw();
  let looks = 0;

  const offer = $derived(found?.id === own.id ? found.offer : undefined);
  const progress = $derived(attempt?.id === own.id ? attempt.state : undefined);
  const isDone = $derived(progress === 'kept' || progress === 'updated');
  const isSettled = $derived(isDone || progress === 'busy');
  const copy = $derived(offer?.kind === 'update' ? offer.copy : undefined);
  const message = $derived(
    progress && progress !== 'busy' ? progress : copy ? 'updateOffer' : 'keepOffer',
  );

  // Neither function reads `own` after a wait: the game may have moved on, and taken it away.
  async function look(deck: OwnDeck): Promise<void> {
    const ticket = ++looks;
    const latest = await offerFor(deck);
    // Once answered, the banner stays as it is, so that the focus keeps its button.
    const isAnswered = attempt?.id === deck.id && attempt.state !== 'notKept';
    if (ticket === looks && !isAnswered) found = { id: deck.id, offer: latest };
  }

  async function accept(replaced?: OwnDeck): Promise<void> {
    const deck = $state.snapshot(own);
    const { id } = deck;
    attempt = { id, state: 'busy' };
    const outcome = await keep(deck, replaced);
    attempt = { id, state: outcome !== 'saved' ? 'notKept' : replaced ? 'updated' : 'kept' };
    // Another tab may have kept it first.
    if (outcome === 'conflict') await look(deck);
  }

  $effect(() => void look(own));
  onMount(() => onDecksChanged(() => look(own)));
</script>

{#if offer && offer.kind !== 'none'}
  <div class={{ choice: copy }} style:visibility={isHidden ? 'hidden' : undefined}>
    <Banner>
      <span class={{ cut: message !== 'notKept' }} aria-live="polite">
        {t(message, { name: own.name })}
      </span>
      {#snippet action()}
        {#if copy}
          <Button
            icon={progress === 'updated' ? check : restart}
            tone="primary"
            disabled={isSettled}
            onclick={() => accept(copy)}
          >
            {t('update')}
          </Button>
        {/if}
        <Button
          icon={progress === 'kept' ? check : plus}
          disabled={isSettled}
          onclick={() => accept()}
        >
          {t(copy ? 'keepBoth' : 'keep')}
        </Button>
      {/snippet}
    </Banner>
  </div>
{/if}

<style>
  div {
    flex: none;
  }
  .choice > :global(div) {
    flex-wrap: wrap;
    justify-content: end;
    row-gap: 0.2em;
  }
  .choice :global(p) {
    flex-basis: 14em;
  }
  /* Long names are cut, so that the board keeps its room. */
  .cut {
    display: -webkit-box;
    overflow: hidden;
    font-size: 0.9em;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
