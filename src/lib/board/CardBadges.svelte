<script lang="ts">
  import Icon from '$lib/ui/Icon.svelte';
  import { bulb, check, cross } from '$lib/ui/icons';
  import type { CardView } from './cardView';

  let { view, number, isCalm }: { view: CardView; number?: number; isCalm: boolean } = $props();

  const { state: side, mark, owner, isShown } = $derived(view);
  const badge = $derived(
    mark === 'hint' ? bulb : side === 'matched' ? check : mark && !isCalm && cross,
  );
</script>

<!-- What lies on a card: its number, and a badge that says more than its colour. -->
{#if number && side === 'down'}
  <span class={isShown ? 'corner' : 'number'} aria-hidden="true">{number}</span>
{/if}
{#if owner}
  <img class="badge owner" src={owner.picture} alt="" />
{:else if badge}
  <span class={['badge', { hint: mark === 'hint', tick: badge === check }]}>
    <Icon path={badge} />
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
    box-sizing: border-box;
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
    box-sizing: border-box;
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
    color: #2b2150;
  }
  .owner {
    width: max(16px, 0.27em);
    padding: 0.02em;
    border: calc(var(--line) * 0.7) solid var(--tint);
    background: #fff;
  }
</style>
