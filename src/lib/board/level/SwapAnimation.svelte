<!--
  @component
  Moves the two cards of a swap on the page's board, and marks them until the next flip. It is not
  part of Board, so that a game without swaps does not load it.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import { listMoves } from '$lib/game/log';
  import { DELAYS } from '$lib/game/setup';
  import { getPhase } from '$lib/game/state';
  import { useGame } from '../context.svelte';

  /** The cards start to move when they have turned back. */
  const TURN_MS = 250;

  const game = useGame();
  const phase = $derived(getPhase(game.snapshot));

  /** The board already shows each card at its new place, so the animation starts at the old one. */
  function moveCard(card: HTMLElement, from: DOMRect, to: DOMRect, scale: number): Animation {
    return card.animate(
      { translate: [`${from.x - to.x}px ${from.y - to.y}px`, '0 0'], scale: [1, scale, 1] },
      {
        delay: TURN_MS,
        duration: DELAYS.swapDelay - TURN_MS,
        easing: 'ease-in-out',
        fill: 'backwards',
      },
    );
  }

  $effect(() => {
    if (phase !== 'swapping' && phase !== 'idle') return;
    const state = untrack(() => game.state);
    const move = listMoves(state).at(-1);
    if (!state.deal.hasSwaps || !move || move.isMatch) return;
    const cards = [move.first, move.second].map((position) =>
      document.querySelector<HTMLElement>(`[data-card="${position}"]`)!,
    );
    const [first, second] = cards.map((card) => card.getBoundingClientRect());
    // One card grows and the other shrinks, so that both stay visible as they pass each other.
    const animations =
      phase === 'swapping' && !matchMedia('(prefers-reduced-motion: reduce)').matches
        ? [moveCard(cards[0], second, first, 0.8), moveCard(cards[1], first, second, 1.15)]
        : [];
    for (const card of cards) card.dataset.swapped = '';
    return () => {
      for (const animation of animations) animation.cancel();
      for (const card of cards) delete card.dataset.swapped;
    };
  });
</script>

<style>
  :global([data-swapped]) {
    z-index: 1;
  }
  :global([data-swapped] .back) {
    outline: max(3px, 0.05em) solid var(--accent);
    outline-offset: min(-3px, -0.05em);
  }
  :global([data-swapped]::after) {
    content: '⇄';
    position: absolute;
    inset: 0 0 auto auto;
    width: 1.3em;
    border-radius: 50%;
    background: var(--accent);
    font: 700 0.26em/1.3 sans-serif;
  }
  /* A number belongs to a place, so it is hidden while its card is between two places. */
  @media (prefers-reduced-motion: no-preference) {
    :global([data-phase='swapping'] [data-swapped] .number) {
      opacity: 0;
    }
  }
</style>
