<!-- @component A card's number, and an icon so that colour is not the only sign of its state. -->
<script lang="ts">
  import Icon from '$lib/ui/Icon.svelte';
  import { bulb, check, cross } from '$lib/ui/icons';
  import type { CardView } from './cardView';

  let { view, number }: { view: CardView; number?: number } = $props();

  const HAND_ICON = 'M8 13V3.5a2 2 0 0 1 4 0V9l6 1.5q2.5 1 2 4L19 22H9.5L4 15q0-3 4-1z';

  const { mark, owner, isRevealed } = $derived(view);
  const icon = $derived(mark === 'hint' ? bulb : view.state === 'matched' ? check : mark && cross);
</script>

{#if number && view.state === 'down'}
  <span class={isRevealed ? 'corner' : 'number'} aria-hidden="true">{number}</span>
{/if}
{#if mark === 'hand'}
  <span class="hand" data-hand><Icon path={HAND_ICON} /></span>
{:else if owner}
  <img class="badge owner" src={owner.picture} alt="" />
{:else if icon}
  <span class={['badge', { hint: mark === 'hint', tick: icon === check }]}>
    <Icon path={icon} />
  </span>
{/if}

<style>
  span,
  img {
    position: absolute;
    display: grid;
    place-items: center;
    color: #fff;
    line-height: 1;
    pointer-events: none;
  }
  .number {
    inset: 0;
    font-size: 0.6em;
  }
  .corner {
    inset-block-start: 0;
    inset-inline-start: 0;
    min-width: 1.4em;
    height: 1.4em;
    padding-inline: 0.3em;
    border-radius: 1em;
    background: var(--back);
    font-size: max(10px, 0.22em);
  }
  .badge {
    --icon-size: 70%;
    --icon-stroke: 3.5;
    inset-block-start: 0;
    inset-inline-end: 0;
    width: max(11px, 0.2em);
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--tint);
    forced-color-adjust: none;
  }
  .tick {
    background: var(--tick, var(--tint));
  }
  .hint {
    --icon-stroke: 2.5;
    width: 0.33em;
    background: var(--accent);
    color: var(--dark-ink);
  }
  .owner {
    width: max(16px, 0.27em);
    padding: 0.02em;
    border: calc(var(--line) * 0.7) solid var(--tint);
    background: #fff;
  }
  .hand {
    --icon-size: 0.6em;
    --icon-stroke: 1.2;
    inset: 40% 0 auto 25%;
    z-index: 1;
    color: var(--dark-ink);
    animation: tap 0.6s infinite alternate ease-in-out;
  }
  .hand :global(svg) {
    fill: var(--accent);
  }
  @keyframes tap {
    to {
      translate: 0 0.12em;
      scale: 1.15;
    }
  }
</style>
