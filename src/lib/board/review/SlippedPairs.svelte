<!-- @component Lists the pairs that had slips, with a button that deals them for practice. -->
<script lang="ts">
  import { getPair } from '$lib/game/deal';
  import { winTexts } from '$messages/win';
  import { selectPracticePairs } from '$lib/decks/selectPairs';
  import Button from '$lib/ui/Button.svelte';
  import { play } from '$lib/ui/icons';
  import { useTexts } from '$lib/i18n/context';
  import { useWonGame } from '../context.svelte';
  import PairLine from '../PairLine.svelte';

  let { slipped }: { slipped: [pair: number, slips: number][] } = $props();

  const t = useTexts(winTexts);
  const id = $props.id();
  const { state, loaded, session } = useWonGame();
  const { deck } = loaded;

  function practise(): void {
    const listed = slipped.map(([pair]) => pair);
    const dealt = state.deal.cards.map((card) => deck.candidates[getPair(card)]);
    session.playAgain({ practice: selectPracticePairs(deck, listed, dealt) });
  }
</script>

<section>
  <h2 {id} class="muted">{t('slipped')}</h2>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <ul class="plain-list wrap-anywhere" aria-labelledby={id} tabindex="0">
    {#each slipped as [pair, slips] (pair)}
      <li>
        <PairLine faces={deck.pairs[pair]} />
        <small class="muted">({t('times', { count: slips })})</small>
      </li>
    {/each}
  </ul>
  <Button icon={play} tone="accent" onclick={practise}>{t('practise')}</Button>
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
    font-size: 1em;
  }
  ul {
    max-height: max(3.2em, 25dvh - 7em);
    overflow-y: auto;
  }
  @media (max-height: 24rem) {
    h2 {
      display: none;
    }
  }
</style>
