<script lang="ts">
  import { winTexts } from '$messages/win';
  import { getFace, type Deck, type Face } from '$lib/decks/deck';
  import { wrongMoves, type GameLog, type Move } from '$lib/game/log';
  import { pairAsked } from '$lib/game/matching';
  import { useTexts } from '$lib/i18n/context';
  import PairLine from '../PairLine.svelte';

  let { log, deck }: { log: GameLog; deck: Deck } = $props();

  const t = useTexts(winTexts);
  const id = $props.id();
  const mistakes = $derived(wrongMoves(log));

  const wrongOf = ({ first, second }: Move): Face[] =>
    [first, second].map((position) => getFace(deck, log.deal.cards[position]));

  /** One face alone where the card pairs with its like, and none after two answers. */
  function rightOf({ first, second }: Move): Face[] {
    const pair = pairAsked(log.deal, first, second);
    return pair === undefined ? [] : [...new Set(deck.pairs[pair])];
  }
</script>

<p {id}>{t('mistakes', { count: mistakes.length })}</p>
{#if mistakes.length}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <ul aria-labelledby={id} tabindex="0">
    {#each mistakes as move, index (index)}
      {const right = $derived(rightOf(move))}
      <li>
        <span><PairLine faces={wrongOf(move)} sign="≠" /></span>
        {#if right.length > 1}<strong><PairLine faces={right} /></strong>{/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  p {
    margin: 0;
  }
  ul {
    max-height: 4.7em;
    margin: 0;
    padding: 0;
    overflow-y: auto;
    line-height: 1.35;
    list-style: none;
    overflow-wrap: anywhere;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    column-gap: 1em;
  }
  span {
    color: var(--soft);
  }
</style>
