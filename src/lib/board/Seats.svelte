<script lang="ts">
  import { commonTexts } from '$messages/common';
  import { gameTexts } from '$messages/game';
  import type { GameSnapshot } from '$lib/game/machine';
  import { pairsBySeat } from '$lib/game/seats';
  import type { SeatAppearance } from './seatAppearance';
  import { useTexts } from '$lib/i18n/context';

  interface Props {
    snapshot: GameSnapshot;
    players: SeatAppearance[];
  }

  let { snapshot, players }: Props = $props();

  const t = useTexts(commonTexts, gameTexts);
  const table = $derived(snapshot.context);
  const pairs = $derived(pairsBySeat(table.owners, table.deal.seats));
  const turn = $derived(snapshot.matches('gameOver') ? undefined : table.turn);
</script>

<ul aria-label={t('seats')} class={{ crowded: players.length > 2 }}>
  {#each players as { name, colour, picture }, seat (seat)}
    <li
      data-seat={seat}
      data-pairs={pairs[seat]}
      aria-current={seat === turn || undefined}
      style:--colour={colour}
    >
      <img src={picture} alt="" />
      <span class="name" dir="auto">{name}</span>
      <span class="pairs" aria-hidden="true">{pairs[seat]}</span>
      <span class="unseen">{t('pairCount', { count: pairs[seat] })}</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 6px;
    margin: 0;
    padding: 0;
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
    height: 2em;
    padding: 0.15em;
    border-radius: 50%;
    background: #fff;
  }
  .crowded img {
    width: min(2em, 11cqw);
    height: min(2em, 11cqw);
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
    overflow: hidden;
    font-size: 0.85em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  [aria-current] {
    background: var(--colour);
    color: #fff;
  }
  /* An arrow at the board, for whoever cannot tell the colours apart. */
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
  @media (prefers-reduced-motion: no-preference) {
    [aria-current] img {
      animation: hop 0.35s 2;
    }
  }
  @keyframes hop {
    50% {
      scale: 1.25;
      rotate: -8deg;
    }
  }
</style>
