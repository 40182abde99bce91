<!-- @component The content of the element's shadow root. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { boardTexts } from '$messages/board';
  import { elementTexts } from '$messages/element';
  import { DIRECTIONS } from '$messages/directions';
  import { provideGame } from '$lib/board/context.svelte';
  import { faceViews } from '$lib/board/faces/views';
  import GameView from '$lib/board/GameView.svelte';
  import Instruction from '$lib/board/Instruction.svelte';
  import PlayTime from '$lib/board/PlayTime.svelte';
  import baseStyles from '$lib/ui/base.css?inline';
  import Button from '$lib/ui/Button.svelte';
  import { bulb, play, restart } from '$lib/ui/icons';
  import { countHints, listMoves } from '$lib/game/log';
  import { HINT_PENALTY_MS } from '$lib/game/state';
  import { provideTranslator, useTexts } from '$lib/i18n/context';
  import { countDimensionPairs, type ElementGame } from './elementGame.svelte';
  import type { ElementTranslator } from './translator.svelte';

  interface Props {
    game: ElementGame;
    translator: ElementTranslator;
    /** Whether the element has fallback content, which is shown when loading fails. */
    hasChildren: () => boolean;
    onresize: (dimension: number) => void;
  }

  let { game: host, translator, hasChildren, onresize }: Props = $props();

  const MAX_TILT = 5;

  provideTranslator(untrack(() => translator));
  const t = useTexts(elementTexts, boardTexts);
  const { session } = untrack(() => host);
  const game = provideGame(session, () => ({ faceViews }));

  const hasFailed = $derived(game.snapshot.matches('failed'));
  const formatSize = (dimension: number): string => `${dimension}×${dimension}`;
  let box: HTMLElement;

  // "Try again" is removed while the game loads, so the box holds the focus until then.
  function retry(): void {
    box.tabIndex = -1;
    box.focus();
    session.send({ type: 'RETRY' });
  }

  $effect(() => {
    if (!hasFailed && !game.loaded) return;
    const hasFocus = (box.getRootNode() as ShadowRoot).activeElement === box;
    if (hasFocus) box.querySelector('button')!.focus();
    box.removeAttribute('tabindex');
  });
</script>

<svelte:element this={'style'}>{baseStyles}</svelte:element>
{#if hasFailed && hasChildren()}
  <!-- The slot is created by script, because Svelte would compile a slot tag as a Svelte slot. -->
  <div {@attach (box) => box.append(document.createElement('slot'))}></div>
{/if}
<div
  bind:this={box}
  class={['game stack', { pending: translator.isPending }]}
  part="game"
  lang={translator.language}
  dir={DIRECTIONS[translator.language]}
>
  {#if hasFailed}
    <div class="failure stack centred" part="failure">
      <p role="alert" class={{ 'visually-hidden': hasChildren() }}>{t('failed')}</p>
      <Button icon={restart} tone="primary" part="button retry" onclick={retry}>
        {t('retry')}
      </Button>
    </div>
  {:else}{@render playing()}{/if}
</div>

{#snippet playing()}
  <div class="bar row" part="display">
    <h2 part="headline">{t('headline', { size: formatSize(host.dimension) })}</h2>
    <p part="time"><small>{t('time')}</small> <PlayTime /></p>
    <p part="moves">
      <small>{t('moves')}</small>
      <span data-metric="moves">{listMoves(game.state).length}</span>
      <small>({t('hints', { count: countHints(game.state) })})</small>
    </p>
  </div>
  <GameView placeholderPairs={countDimensionPairs(host.dimension)} maxTilt={MAX_TILT}>
    {#snippet layout({ status, board })}
      <Instruction />
      {@render status()}
      <div class="board">{@render board()}</div>
    {/snippet}
  </GameView>
  <div class="bar row buttons" part="buttons">
    <Button
      icon={play}
      tone="primary"
      part="button start"
      disabled={!game.snapshot.matches('gameOver')}
      onclick={() => session.open()}
    >
      {t('start')}
    </Button>
    <Button icon={restart} part="button restart" onclick={() => session.open()}>
      {t('restart')}
    </Button>
    <Button
      icon={bulb}
      tone="accent"
      part="button hint"
      disabled={!game.can({ type: 'HINT' })}
      onclick={() => session.send({ type: 'HINT' })}
    >
      {t('hint', { seconds: HINT_PENALTY_MS / 1000 })}
    </Button>
    <span class="size">
      <label for="size">{t('size')}</label>
      <select
        id="size"
        part="select"
        {@attach (select) => void (host.dimensions, (select.value = String(host.dimension)))}
        onchange={({ currentTarget }) => onresize(Number(currentTarget.value))}
      >
        {#each host.dimensions as dimension (dimension)}
          <option value={dimension}>{formatSize(dimension)}</option>
        {/each}
      </select>
    </span>
  </div>
{/snippet}

<style>
  :host {
    display: block;
  }
  :host([hidden]) {
    display: none;
  }
  .game {
    --surface: var(--qp-memory-surface, #fff);
    --ink: var(--qp-memory-text, #2b2150);
    --soft: var(--qp-memory-muted, #655b8a);
    --back: var(--qp-memory-card, #6741e8);
    --accent: var(--qp-memory-accent, #ffc233);
    --match: var(--qp-memory-match, #0e9f6e);
    --miss: var(--qp-memory-miss, #c02844);
    --edge: color-mix(in srgb, var(--soft) 28%, transparent);
    --back-edge: color-mix(in srgb, var(--back) 70%, #000);
    --paper: var(--qp-memory-background, #fff6e5);
    align-items: center;
    gap: 4px;
    /* The board shrinks, so that the whole game and the page's margins fit the window. */
    max-height: max(100vh - 24px, 27.5em);
    padding: 10px 8px 14px;
    border-radius: 18px;
    background: var(--paper);
    color: var(--ink);
    font: 500 max(16px, 1rem) / 1.3 var(--qp-memory-font, ui-rounded, system-ui, sans-serif);
    letter-spacing: normal;
    text-transform: none;
  }
  /* base.css sets the weight of the site's font, but the element uses a heavier one. */
  .game :global(p) {
    font-weight: inherit;
  }
  .pending {
    visibility: hidden;
  }
  .game > :global(*) {
    flex: none;
  }
  .game > .board {
    position: relative;
    flex: 0 1 auto;
    display: grid;
    width: min(100%, max(88vh, 20em));
    min-height: 0;
    aspect-ratio: 1;
  }
  .failure {
    gap: 0.8em;
    padding: 1.5em 0.5em;
  }
  .bar {
    width: min(100%, max(88vh, 30em));
    align-items: baseline;
    justify-content: center;
    gap: 4px 1em;
    font-variant-numeric: tabular-nums;
  }
  h2,
  p {
    font: inherit;
    font-size: 1.2em;
  }
  h2 {
    flex: 1 1 auto;
    font-weight: 700;
  }
  small,
  label {
    color: var(--soft);
    font-size: max(14px, 0.875rem);
  }
  .buttons {
    align-items: center;
    gap: 10px 8px;
    margin-top: 6px;
  }
  select {
    min-height: 44px;
    padding: 0 0.5em;
    border: 1px solid var(--soft);
    border-radius: var(--radius);
    background: var(--surface);
    color: inherit;
    font: inherit;
  }
</style>
