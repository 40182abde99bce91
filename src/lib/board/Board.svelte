<script lang="ts">
  import { placeIn, squareColumns } from '$lib/game/grid';
  import type { Phase } from '$lib/game/phase';
  import { BOUNCE_MS, type Spot } from '$lib/game/press';
  import { hash } from '$lib/game/random';
  import Card from './Card.svelte';
  import type { BoardText, CardView } from './cardView';
  import { getLetter, getPositionAfterKey, listRows, describeRemainingCards } from './input';
  import { fillWithTaggedText, getTaggedName } from './languageTags';
  import { spotOf } from './spot';

  interface Props {
    cards: CardView[];
    /** Undefined until the board can be played. */
    phase: Phase | undefined;
    columns?: number;
    /** A miss has no red, cross or shake. */
    isCalm?: boolean;
    isNumbered?: boolean;
    isWaving?: boolean;
    /** Counts the deals. Each after the first, whose cards already lie there, is animated. */
    dealNumber?: number;
    /** In degrees, either way. */
    maxTilt?: number;
    /** Varies the tilts. They owe nothing to the deal, so they give nothing away. */
    tiltSalt?: number;
    t: BoardText;
    ontap?: (position: number, spot?: Spot) => void;
  }

  let {
    cards,
    phase,
    columns: wantedColumns,
    isCalm = false,
    isNumbered = false,
    isWaving = false,
    dealNumber = 0,
    maxTilt = 2,
    tiltSalt = 0,
    t,
    ontap,
  }: Props = $props();

  const keysId = $props.id();
  let board: HTMLElement;
  let focused = $state(0);
  /** An object, so that the same answer is spoken again. */
  let answer: { text: string } | undefined = $state.raw();

  const count = $derived(cards.length);
  const columns = $derived(wantedColumns || squareColumns(count / 2));
  const rows = $derived(listRows(count, columns));
  const disabled = $derived(!phase);
  const numbered = $derived(isNumbered);
  const crowded = $derived(count > 36 && maxTilt <= 2);
  const tabStop = $derived(focused < count ? focused : 0);
  const isOpen = $derived(cards.some((card) => card.isShown));

  function styleOf(position: number): string {
    const tilt = (hash(String(position), tiltSalt) / 2 ** 31) * maxTilt;
    // A deal and a wave run from corner to corner.
    const { row, column } = placeIn(position, columns);
    const wait = ((row + column - 2) / (rows.length + columns - 2)) * 300;
    return `--tilt:${tilt.toFixed(1)}deg;--wait:${Math.round(wait)}ms`;
  }

  function focus(position: number = tabStop): void {
    board.querySelector<HTMLElement>(`[data-card="${position}"]`)?.focus();
  }

  /** The key that closed a dialog may come twice, and would then turn the card that has the focus. */
  let landing: { position: number; until: number } | undefined;
  export function takeFocus(): void {
    focus();
    landing = { position: tabStop, until: performance.now() + BOUNCE_MS };
  }

  // The card with the focus can be replaced by a board of another size, or disabled for a deal.
  let heldFocus = false;
  $effect.pre(() => {
    void [rows, disabled];
    heldFocus ||= board?.matches(':focus-within');
  });
  $effect(() => {
    if (!rows.length || disabled || !heldFocus) return;
    heldFocus = false;
    if (document.activeElement === document.body) focus();
  });

  function onCard(event: Event, act: (position: number) => unknown): void {
    const card = (event.target as Element).closest<HTMLElement>('[data-card]');
    answer = undefined;
    if (card) act(Number(card.dataset.card));
  }

  function tap(position: number, spot?: Spot): void {
    const { state, face } = cards[position];
    if (state === 'matched' && face) answer = { text: `${getTaggedName(face)}, ${t('found')}` };
    ontap?.(position, spot);
  }

  function onkeydown(event: KeyboardEvent): void {
    // A held key would turn the card again as soon as the miss has turned back.
    if (event.repeat && event.key === 'Enter') event.preventDefault();
    const isSecondPress = landing?.position === tabStop && performance.now() < landing.until;
    if (isSecondPress && ['Enter', ' '].includes(event.key)) event.preventDefault();
    if (event.altKey) return;
    if (getLetter(event) === 'L') {
      answer = {
        text: describeRemainingCards(cards, columns, t, board.closest<HTMLElement>('[lang]')!.lang),
      };
    } else {
      const isMirrored = getComputedStyle(board).direction === 'rtl';
      const target = getPositionAfterKey(event, tabStop, cards, columns, isMirrored);
      if (target === undefined) return;
      focus(target);
    }
    event.preventDefault();
  }
</script>

<div class="frame">
  <!-- svelte-ignore a11y_interactive_supports_focus (the cards take the focus) -->
  <div
    bind:this={board}
    role="grid"
    part="board"
    data-board
    data-phase={phase}
    aria-label={t('board')}
    aria-describedby={keysId}
    aria-busy={disabled}
    class={[
      dealNumber > 1 && ['even', 'odd'][dealNumber % 2],
      { open: isOpen, numbered, crowded, waving: isWaving },
    ]}
    style="--columns:{columns};--rows:{rows.length};--margin:{2.5 + maxTilt / 2}%"
    onclick={(event) => onCard(event, (position) => tap(position, spotOf(event)))}
    onfocusin={(event) => onCard(event, (position) => (focused = position))}
    {onkeydown}
  >
    <!-- Another grid gets fresh cells; moving the old ones would shift the layout. -->
    {#key rows}
      {#each rows as row, index (index)}
        <div role="row">
          {#each row as position (position)}
            {const view = $derived(cards[position])}
            {const isTabStop = $derived(position === tabStop)}
            <div role="gridcell" style={styleOf(position)}>
              <Card
                {view}
                {position}
                place={t('place', placeIn(position, columns))}
                isNumbered={numbered}
                {isCalm}
                {isOpen}
                {isTabStop}
                {disabled}
                {t}
              />
            </div>
          {/each}
        </div>
      {/each}
    {/key}
  </div>
  <span id={keysId} hidden>{t('keys')}</span>
  <span aria-live="polite">
    {#key answer}<span {@attach fillWithTaggedText(answer?.text ?? '')}></span>{/key}
  </span>
</div>

<style>
  .frame {
    position: absolute;
    inset: 0;
    container-type: size;
  }
  /* Cards take the shape, from 3:4 to 4:3, that fills the frame. An em is their shorter side. */
  [data-board] {
    --across: calc(100cqw / var(--columns));
    --down: calc(100cqh / var(--rows));
    display: grid;
    grid-auto-rows: min(var(--down), 1.33em);
    place-content: center;
    height: 100%;
    font-size: min(var(--across), var(--down));
  }
  [role='row'] {
    display: flex;
    justify-content: center;
  }
  [role='gridcell'] {
    width: min(var(--across), 1.33em);
  }
  [aria-busy='true'] {
    opacity: 0.25;
  }
  /* On cards this small a slight tilt is less than a pixel, and costs a tenth of each tap. */
  @container (max-width: 420px) {
    .crowded :global(.back) {
      rotate: none;
    }
  }
  .numbered {
    --star: 0;
  }
  /* Among open cards, a turned one has no flip to show for it. */
  .open :global([data-state='up'] .front) {
    --line: max(4px, 0.06em);
    --face: #ffe9a8;
    --size: 1.05;
  }
  [aria-live] {
    position: absolute;
    top: 0;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  /* Two names for one animation: only a change of name plays it again. */
  @media (prefers-reduced-motion: no-preference) {
    .odd :global(.back),
    .even :global(.back) {
      animation: deal-odd 0.3s var(--wait) backwards cubic-bezier(0.2, 1.5, 0.45, 1);
    }
    .even :global(.back) {
      animation-name: deal-even;
    }
    .waving [role='gridcell'] {
      animation: wave 0.45s var(--wait) ease-in-out;
    }
  }
  @keyframes wave {
    45% {
      translate: 0 -14%;
      rotate: 5deg;
    }
  }
  @keyframes deal-odd {
    from {
      scale: 0.6;
    }
  }
  @keyframes deal-even {
    from {
      scale: 0.6;
    }
  }
</style>
