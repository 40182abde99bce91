<!-- @component Replays a won game move by move, and explains the verdict of each. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { boardTexts } from '$messages/board';
  import { winTexts } from '$messages/win';
  import Button from '$lib/ui/Button.svelte';
  import { back, check, forward } from '$lib/ui/icons';
  import { getFace } from '$lib/decks/deck';
  import { isBuiltIn } from '$lib/decks/builtIn';
  import { getPlaces } from '$lib/game/places';
  import { getGrid } from '$lib/game/sizes';
  import { judgeMoves, listSlippedPairs } from '$lib/game/verdicts';
  import { useTexts } from '$lib/i18n/context';
  import Board from '../Board.svelte';
  import { formatPlace, createReviewViews } from '../cardView';
  import { useWonGame } from '../context.svelte';
  import { fillWithTaggedText, getTaggedName } from '../languageTags';
  import GameLayout from '../GameLayout.svelte';
  import ReadingAids from '../faces/ReadingAids.svelte';
  import Overview from './Overview.svelte';
  import SlippedPairs from './SlippedPairs.svelte';
  import VerdictMark from './VerdictMark.svelte';

  let { header }: { header: Snippet } = $props();

  const MAX_SLIPPED_PAIRS = 8;

  const t = useTexts(winTexts);
  const boardText = useTexts(boardTexts);
  const { state: won, loaded, session } = useWonGame();
  const { deal } = won;
  const { deck } = loaded;
  const moves = judgeMoves(won);
  const isPictureGame = isBuiltIn(deck.id) || loaded.game.level;
  const slipped = isPictureGame ? [] : listSlippedPairs(moves).slice(0, MAX_SLIPPED_PAIRS);

  let index = $state(0);
  let slider: HTMLInputElement;

  const { first, second, verdict, forgotten, twin } = $derived(moves[index]);
  /** The log up to this move, which gives the cards' places. A game with swaps logs only flips. */
  const logBefore = $derived({ deal, entries: won.entries.slice(0, index * 2) });
  const cards = $derived(createReviewViews(deal, deck, moves, index, t('twinHere')));
  const moveLabel = $derived(t('moveOf', { move: index + 1, moves: moves.length }));
  const getName = (position: number): string => getTaggedName(getFace(deck, deal.cards[position]));
  const names = $derived(boardText('both', { first: getName(first), second: getName(second) }));
  const explanation = $derived.by(() => {
    if (!forgotten) return t(`${verdict}Means`);
    return t(forgotten.card === 'twin' ? 'twinWasThere' : 'secondWasSeen', {
      place: formatPlace(twin!, logBefore, boardText),
      name: getName(second),
      ago: forgotten.movesAgo,
    });
  });

  const close = (): void => session.send({ type: 'RESULT' });

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    // Without this, the same Escape would also close the result dialog that opens next.
    event.preventDefault();
    close();
  }

  onMount(() => slider.focus());
</script>

<svelte:window {onkeydown} />

<GameLayout deckId={deck.id}>
  {#snippet panel()}
    {@render header()}
    <section class="panel" aria-label={t('review')}>
      <div role="status">
        <h2 class="single-row"><VerdictMark {verdict} /> {moveLabel}: {t(verdict)}</h2>
        <span class="visually-hidden" {@attach fillWithTaggedText(names)}></span>
        <p class="muted wrap-anywhere" {@attach fillWithTaggedText(explanation)}></p>
      </div>
      <input
        bind:this={slider}
        bind:value={index}
        type="range"
        max={moves.length - 1}
        aria-label={t('move')}
        aria-valuetext={moveLabel}
      />
      <Overview log={won} {moves} />
    </section>
    {#if slipped.length}<SlippedPairs {slipped} />{/if}
  {/snippet}
  {#snippet board()}
    <ReadingAids {cards} lastTurned={[first, second]}>
      <Board
        {cards}
        places={getPlaces(logBefore)}
        columns={getGrid(deal).columns}
        phase="gameOver"
      />
    </ReadingAids>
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
    <Button icon={check} onclick={close}>{t('done')}</Button>
  {/snippet}
</GameLayout>

<style>
  section {
    padding: 0.5em 0.7em 0.2em;
  }
  h2 {
    gap: 0.4em;
    font-size: 1em;
  }
  p {
    min-height: 3.6em;
    margin-top: 0.2em;
    font-size: 0.88em;
    line-height: 1.2;
  }
  input {
    display: block;
    width: 100%;
    height: 28px;
    margin: 0;
    accent-color: var(--brand);
  }
</style>
