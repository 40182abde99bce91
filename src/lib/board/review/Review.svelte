<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import { boardTexts } from '$messages/board';
  import { winTexts } from '$messages/win';
  import Button from '$lib/ui/Button.svelte';
  import { back, check, forward } from '$lib/ui/icons';
  import { getFace, type Deck } from '$lib/decks/deck';
  import { isBuiltIn } from '$lib/decks/builtIn';
  import { gridOf } from '$lib/game/grid';
  import type { GameState } from '$lib/game/state';
  import { judge, slippedPairs } from '$lib/game/verdicts';
  import { useTexts } from '$lib/i18n/context';
  import Board from '../Board.svelte';
  import { formatPlace, createReviewViews } from '../cardView';
  import { fillWithTaggedText, getTaggedName } from '../languageTags';
  import Stage from '../GameLayout.svelte';
  import WithLoupe from '../WithLoupe.svelte';
  import Overview from './Overview.svelte';
  import Slipped from './SlippedPairs.svelte';
  import VerdictMark from './VerdictMark.svelte';

  interface Props {
    table: GameState;
    deck: Deck;
    header: Snippet;
    ondone: () => void;
    onpractise: (pairs: number[]) => void;
  }

  let { table, deck, header, ondone, onpractise }: Props = $props();

  const MOST_SLIPPED = 8;

  const t = useTexts(winTexts);
  const boardText = useTexts(boardTexts);
  const { deal } = untrack(() => table);
  const moves = $derived(judge(table));
  const slipped = $derived(isBuiltIn(deck.id) ? [] : slippedPairs(moves).slice(0, MOST_SLIPPED));

  let index = $state(0);
  let slider: HTMLInputElement;

  const { first, second, verdict, forgotten, twin } = $derived(moves[index]);
  const cards = $derived(createReviewViews(deal, deck, moves, index, t('twinHere')));
  const step = $derived(t('moveOf', { move: index + 1, moves: moves.length }));
  const nameAt = (position: number): string => getTaggedName(getFace(deck, deal.cards[position]));
  const names = $derived(boardText('both', { first: nameAt(first), second: nameAt(second) }));
  const explanation = $derived.by(() => {
    if (!forgotten) return t(`${verdict}Means`);
    return t(forgotten.card === 'twin' ? 'twinWasThere' : 'secondWasSeen', {
      place: formatPlace(twin!, deal, boardText),
      name: nameAt(second),
      ago: forgotten.movesAgo,
    });
  });

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    // The same key would close the result that it brings back.
    event.preventDefault();
    ondone();
  }

  onMount(() => slider.focus());
</script>

<svelte:window {onkeydown} />

<Stage deck={deck.id}>
  {#snippet panel()}
    {@render header()}
    <section aria-label={t('review')}>
      <div role="status">
        <h2><VerdictMark {verdict} /> {step}: {t(verdict)}</h2>
        <span class="unseen" {@attach fillWithTaggedText(names)}></span>
        <p {@attach fillWithTaggedText(explanation)}></p>
      </div>
      <input
        bind:this={slider}
        bind:value={index}
        type="range"
        max={moves.length - 1}
        aria-label={t('move')}
        aria-valuetext={step}
      />
      <Overview log={table} {moves} />
    </section>
    {#if slipped.length}<Slipped {deal} {deck} {slipped} {onpractise} />{/if}
  {/snippet}
  {#snippet board()}
    <WithLoupe {cards} {deck} {deal} turned={[first, second]}>
      <Board {cards} columns={gridOf(deal).columns} phase="gameOver" t={boardText} />
    </WithLoupe>
  {/snippet}
  {#snippet controls()}
    <Button icon={back} disabled={index === 0} onclick={() => index--}>{t('previous')}</Button>
    <Button
      icon={forward}
      tone="primary"
      disabled={index === moves.length - 1}
      onclick={() => index++}
    >
      {t('next')}
    </Button>
    <Button icon={check} onclick={ondone}>{t('done')}</Button>
  {/snippet}
</Stage>

<style>
  section {
    padding: 0.5em 0.7em 0.2em;
    border-radius: 16px;
    background: var(--surface);
    box-shadow: 0 3px 0 var(--edge);
  }
  h2 {
    display: flex;
    align-items: center;
    gap: 0.4em;
    font-size: 1em;
  }
  p {
    min-height: 3.6em;
    margin-top: 0.2em;
    color: var(--soft);
    font-size: 0.88em;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  input {
    display: block;
    width: 100%;
    height: 28px;
    margin: 0;
    accent-color: var(--brand);
  }
</style>
