<script lang="ts">
  import type { Deck } from '$lib/decks/deck';
  import { pairOf, type Deal } from '$lib/game/deal';
  import { winTexts } from '$messages/win';
  import { practiceHand } from '$lib/features/practice/hands';
  import Button from '$lib/ui/Button.svelte';
  import { play } from '$lib/ui/icons';
  import { useTexts } from '$lib/i18n/context';
  import PairLine from '../PairLine.svelte';

  interface Props {
    deal: Deal;
    deck: Deck;
    slipped: [pair: number, slips: number][];
    onpractise: (pairs: number[]) => void;
  }

  let { deal, deck, slipped, onpractise }: Props = $props();

  const t = useTexts(winTexts);
  const id = $props.id();

  function practise(): void {
    const listed = slipped.map(([pair]) => pair);
    const dealt = deal.cards.map((card) => deck.candidates[pairOf(card)]);
    onpractise(practiceHand(deck, listed, dealt));
  }
</script>

<section>
  <h2 {id}>{t('slipped')}</h2>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <ul aria-labelledby={id} tabindex="0">
    {#each slipped as [pair, slips] (pair)}
      <li>
        <PairLine faces={deck.pairs[pair]} />
        <small>({t('times', { count: slips })})</small>
      </li>
    {/each}
  </ul>
  <Button icon={play} tone="accent" onclick={practise}>
    {t('practise')}
  </Button>
</section>

<style>
  section {
    --button-padding: 0.5em;
    display: grid;
    grid-template-columns: minmax(0, 1fr) min-content;
    align-items: center;
    gap: 0.1em 0.5em;
    font-size: 0.88em;
  }
  h2 {
    grid-column: span 2;
    color: var(--soft);
    font-size: 1em;
  }
  ul {
    max-height: max(3.2em, 25dvh - 7em);
    margin: 0;
    padding: 0;
    overflow-y: auto;
    list-style: none;
    overflow-wrap: anywhere;
  }
  small {
    color: var(--soft);
  }
  @media (max-height: 24rem) {
    h2 {
      display: none;
    }
  }
</style>
