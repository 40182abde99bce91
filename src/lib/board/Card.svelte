<script lang="ts">
  import type { BoardTranslate, CardView } from './cardView';
  import { useGame } from './context.svelte';
  import Drawing from './faces/Drawing.svelte';
  import CardBadges from './CardBadges.svelte';
  import { fillWithTaggedText, getTaggedName, removeLanguageTags } from './languageTags';

  interface Props {
    view: CardView;
    position: number;
    /** The number on the card's back, if backs are numbered. */
    number?: number;
    /** The card's row and column, in words. */
    place: string;
    /** Whether all cards on the board show their faces. */
    areFacesShown: boolean;
    isTabStop: boolean;
    disabled: boolean;
    t: BoardTranslate;
  }

  let { view, position, number, place, areFacesShown, isTabStop, disabled, t }: Props = $props();

  const game = useGame();

  function getLabel({ state, face, isRevealed, hasSecondBack, owner, note }: CardView): string {
    const parts = [
      number,
      place,
      state === 'down' && !isRevealed ? t('faceDown') : face && getTaggedName(face),
      state === 'down' && hasSecondBack && t('secondBack'),
      state === 'up' && areFacesShown && t('chosen'),
      state === 'matched' && (owner ? t('foundBy', { name: owner.name }) : t('found')),
      note,
    ];
    return parts.filter(Boolean).join(', ');
  }

  const label = $derived(getLabel(view));
  /** An aria-label cannot mix languages, so a name in another language needs a label element. */
  const labelId = $derived(view.face?.language && `card-name-${position}`);
</script>

<button
  type="button"
  part="card"
  data-card={position}
  data-state={view.state}
  data-pair={view.pair}
  data-answer={view.isAnswer ? '' : undefined}
  data-shown={view.isRevealed && view.state === 'down' ? '' : undefined}
  data-hinted={view.mark === 'hint' ? '' : undefined}
  class={[
    'plain-button',
    {
      turned: view.state !== 'down' || view.isRevealed,
      miss: view.mark === 'miss',
      faded: view.isFaded,
      second: view.hasSecondBack,
    },
  ]}
  style:--owner={view.owner?.colour}
  tabindex={isTabStop ? 0 : -1}
  aria-label={removeLanguageTags(label)}
  aria-labelledby={labelId}
  {disabled}
>
  <span class="back" part="card-back" aria-hidden="true"></span>
  <span class="front" part="card-face" aria-hidden="true">
    {#if view.face && game.faceViews}
      <game.faceViews.FaceView face={view.face} />
    {:else if view.face?.kind === 'drawing'}
      <Drawing svg={view.face.drawing} />
    {/if}
  </span>
  {#if number || view.mark || view.state === 'matched'}
    <CardBadges {view} {number} />
  {/if}
</button>
{#if labelId}<span id={labelId} hidden {@attach fillWithTaggedText(label)}></span>{/if}

<style>
  button {
    --line: max(2px, 0.03em);
    --tint: var(--back);
    position: relative;
    display: block;
    contain: size layout;
    width: 100%;
    height: 100%;
    border-radius: 0.18em;
    outline: 0;
    color: var(--dark-ink);
    cursor: inherit;
    -webkit-tap-highlight-color: transparent;
    user-select: none;
  }
  /* Only the back and the front are animated, so that the tap target does not move. */
  span {
    border-radius: 0.15em;
    rotate: var(--tilt);
    pointer-events: none;
  }
  /* The back is not positioned, because one layer per card would make every tap slower. */
  .back {
    display: block;
    width: calc(100% - 2 * var(--margin));
    height: calc(100% - 2 * var(--margin));
    margin: auto;
    background: var(--back) center 47% / var(--motif-size, 0.4em) no-repeat
      var(
        --deck-motif,
        url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'%3E%3Cpath d='m12 2.5 3 6 6.5 1-4.7 4.7 1.1 6.6-5.9-3.1-5.9 3.1 1.1-6.6L2.5 9.5l6.5-1z' fill='%23ffc233' stroke='%23ffc233' stroke-width='3' stroke-linejoin='round'/%3E%3C/svg%3E")
      );
    outline: var(--back-outline, none);
    outline-offset: -0.08em;
    box-shadow: inset 0 -0.04em #0004;
    transition: transform 0.3s cubic-bezier(0.2, 1.3, 0.45, 1);
  }
  .second {
    --back: #0a6aa1;
  }
  .second .back {
    background: repeating-linear-gradient(135deg, var(--back) 0 0.13em, #064a73 0 0.26em);
  }
  .turned .back {
    transform: scaleX(0);
    transition: transform 60ms linear;
  }
  [data-state='matched'] .back {
    display: none;
  }
  .front {
    --turn: 0.4s cubic-bezier(0.2, 1.3, 0.45, 1);
    position: absolute;
    inset: var(--margin);
    display: none;
    border: var(--line) solid var(--tint);
    background: var(--face, #fff);
    scale: var(--size, none);
    backface-visibility: hidden;
    animation: turn var(--turn);
  }
  .turned .front {
    display: block;
  }
  .second[data-shown] .front {
    border-style: dashed;
  }
  [data-state='matched'] {
    --tint: var(--owner, var(--match));
    --face: color-mix(in srgb, var(--tint) 8%, #fff);
  }
  [data-state='matched'],
  button:disabled {
    cursor: default;
  }
  .miss {
    --tint: #c02844;
  }
  .faded {
    opacity: 0.4;
  }
  [data-hinted] span {
    box-shadow:
      inset 0 0 0 calc(var(--line) * 2) var(--accent),
      0 0 0.2em var(--accent);
  }
  button:focus-visible {
    z-index: 1;
    outline: var(--focus-ring);
    outline-offset: -1px;
  }
  @media (hover: hover) {
    [data-state='down']:enabled:hover span {
      scale: 1.04;
    }
  }
  @media (forced-colors: active) {
    .back {
      border: 2px solid;
    }
    .second .back {
      border: 6px double;
    }
    .front {
      forced-color-adjust: none;
      color: #000;
    }
    [data-hinted] .back {
      border: 5px dashed Highlight;
    }
  }
  .miss .front {
    animation:
      turn var(--turn),
      shake 0.35s 0.15s;
  }
  [data-hinted] {
    animation: pop 0.5s 2;
  }
  [data-state='matched'] .front {
    animation:
      turn var(--turn),
      hop 0.55s ease-in-out;
  }
  /* A matched card sparkles at two opposite corners. */
  [data-state='matched'] .front::before,
  [data-state='matched'] .front::after {
    content: '';
    position: absolute;
    inset: -8% auto auto -8%;
    z-index: 1;
    width: 0.34em;
    height: 0.34em;
    background: #ffb300;
    clip-path: polygon(50% 0, 62% 38%, 100% 50%, 62% 62%, 50% 100%, 38% 62%, 0 50%, 38% 38%);
    scale: 0;
    animation: sparkle 0.7s 0.05s;
  }
  [data-state='matched'] .front::after {
    inset: auto -4% 0 auto;
    animation-delay: 0.2s;
  }
  @keyframes turn {
    from {
      transform: perspective(4em) rotateY(-180deg);
    }
    to {
      transform: perspective(4em) rotateY(0);
    }
  }
  @keyframes shake {
    25%,
    75% {
      translate: -4%;
    }
    50% {
      translate: 4%;
    }
  }
  @keyframes pop {
    30% {
      scale: 1.1;
    }
  }
  @keyframes hop {
    35% {
      translate: 0 -13%;
      scale: 1.08;
    }
    70% {
      translate: 0;
      scale: 1.04 0.95;
    }
  }
  @keyframes sparkle {
    40% {
      scale: 1;
    }
    to {
      rotate: 90deg;
    }
  }
</style>
