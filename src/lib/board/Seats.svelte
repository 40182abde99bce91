<script lang="ts">
  import { commonTexts } from '$messages/common';
  import { gameTexts } from '$messages/game';
  import { useGame } from './context.svelte';
  import { countPairsBySeat } from '$lib/game/seats';
  import type { SeatAppearance } from './seatAppearance';
  import { useTexts } from '$lib/i18n/context';

  let { seats }: { seats: SeatAppearance[] } = $props();

  const t = useTexts(commonTexts, gameTexts);
  const game = useGame();
  const pairs = $derived(countPairsBySeat(game.state.owners, game.state.deal.seats));
  const turn = $derived(game.snapshot.matches('gameOver') ? undefined : game.state.turn);
</script>

<ul aria-label={t('seats')} class={['plain-list', { crowded: seats.length > 2 }]}>
  {#each seats as { name, colour, picture }, seat (seat)}
    <li
      data-seat={seat}
      data-pairs={pairs[seat]}
      aria-current={seat === turn || undefined}
      style:--colour={colour}
    >
      <img src={picture} alt="" />
      <span class="name truncate" dir="auto">{name}</span>
      <span class="pairs" aria-hidden="true">{pairs[seat]}</span>
      <span class="visually-hidden">{t('pairCount', { count: pairs[seat] })}</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 6px;
  }
  li {
    position: relative;
    display: grid;
    grid-template: 'picture pairs' 2em 'name name' 1.2em / 1fr 1fr;
    place-items: center;
    padding: 0.25em 0.2em 0.15em;
    border: 2px solid var(--colour);
    border-radius: 16px;
    background: var(--surface);
  }
  img {
    grid-area: picture;
    justify-self: end;
    width: 2em;
    aspect-ratio: 1;
    padding: 0.15em;
    border-radius: 50%;
    background: #fff;
  }
  .crowded img {
    width: min(2em, 11cqw);
  }
  .pairs {
    grid-area: pairs;
    justify-self: start;
    min-width: 1.15em;
    font-size: min(1.45em, 7cqw);
    text-align: center;
  }
  .name {
    grid-area: name;
    max-width: 100%;
    font-size: 0.85em;
  }
  [aria-current] {
    background: var(--colour);
    color: #fff;
  }
  /* An arrow also marks the current seat, for players who cannot tell the colours apart. */
  [aria-current]::after {
    content: '';
    position: absolute;
    top: 100%;
    border: 10px solid transparent;
    border-top-color: var(--colour);
    border-bottom: 0;
    forced-color-adjust: none;
  }
  @media (forced-colors: active) {
    [aria-current] {
      outline: 3px solid Highlight;
    }
  }
  [aria-current] img {
    animation: hop 0.35s 2;
  }
  @keyframes hop {
    50% {
      scale: 1.25;
      rotate: -8deg;
    }
  }
</style>
