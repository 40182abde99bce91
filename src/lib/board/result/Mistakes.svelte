<!-- @component Lists the misses of a game with open cards, each with its correct pair. -->
<script lang="ts">
  import { winTexts } from '$messages/win';
  import { getFace, type Face } from '$lib/decks/deck';
  import { listMisses, type Move } from '$lib/game/log';
  import { getAskedPair } from '$lib/game/matching';
  import { useTexts } from '$lib/i18n/context';
  import { useWonGame } from '../context.svelte';
  import PairLine from '../PairLine.svelte';

  const t = useTexts(winTexts);
  const id = $props.id();
  const { state, loaded } = useWonGame();
  const misses = listMisses(state);

  const getChosenFaces = ({ first, second }: Move): Face[] =>
    [first, second].map((position) => getFace(loaded.deck, state.deal.cards[position]));

  /** Returns one face if both sides are the same, and none if the move had two answers. */
  function getCorrectFaces({ first, second }: Move): Face[] {
    const pair = getAskedPair(state.deal, first, second);
    return pair === undefined ? [] : [...new Set(loaded.deck.pairs[pair])];
  }
</script>

<p {id}>{t('mistakes', { count: misses.length })}</p>
{#if misses.length}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <ul class="plain-list wrap-anywhere" aria-labelledby={id} tabindex="0">
    {#each misses as move, index (index)}
      {const correct = $derived(getCorrectFaces(move))}
      <li>
        <span class="muted"><PairLine faces={getChosenFaces(move)} sign="≠" /></span>
        {#if correct.length > 1}<strong><PairLine faces={correct} /></strong>{/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    max-height: 4.7em;
    overflow-y: auto;
    line-height: 1.35;
  }
  /* Rows with pictures are taller. Half a row stays visible, to show that the list scrolls. */
  ul:has(:global(img, [role='img'])) {
    max-height: 6em;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    column-gap: 1em;
  }
</style>
