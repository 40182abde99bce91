<!-- @component The grid of cards, with its keyboard handling. It fills its positioned parent. -->
<script lang="ts">
  import { boardTexts } from '$messages/board';
  import { isDoubleTap, type Point, type Press } from '$lib/game/doubleTap';
  import { hash } from '$lib/game/random';
  import { getRowAndColumn } from '$lib/game/sizes';
  import type { Phase } from '$lib/game/state';
  import { useTexts } from '$lib/i18n/context';
  import LiveRegion from '$lib/ui/LiveRegion.svelte';
  import Card from './Card.svelte';
  import type { CardView } from './cardView';
  import {
    describeRemainingCards,
    getClickPoint,
    getLetter,
    getPositionAfterKey,
    listRows,
    scrollToCards,
  } from './input';
  import { fillWithTaggedText, getTaggedName } from './languageTags';
  import { clickTappedCards } from './touch';

  interface Props {
    /** By position. */
    cards: CardView[];
    /** The cell of the grid that shows each card, by position. By default it is the position. */
    places?: number[];
    /** Undefined until the game has loaded. */
    phase: Phase | undefined;
    columns: number;
    isNumbered?: boolean;
    isCelebrating?: boolean;
    /** The number of deals so far. The first is not animated, because its cards are prerendered. */
    dealCount?: number;
    /** The largest rotation of a card, in degrees. */
    maxTilt?: number;
    /** Varies the tilts. It must not depend on the deal, or the tilts would reveal the cards. */
    tiltSeed?: number;
    ontap?: (position: number, point?: Point) => void;
  }

  let {
    cards,
    places,
    phase,
    columns,
    isNumbered,
    isCelebrating,
    dealCount = 0,
    maxTilt = 2,
    tiltSeed = 0,
    ontap,
  }: Props = $props();

  const t = useTexts(boardTexts);
  const keysId = $props.id();
  let board: HTMLElement;
  let lastFocused = $state(0);
  /** Text for screen readers. It is wrapped in an object so that the same text is read again. */
  let announcement: { text: string } | undefined = $state.raw();

  // Every card reads these. They are derived so that a flip updates only the cards that change.
  const count = $derived(cards.length);
  const rows = $derived(listRows(count, columns));
  const disabled = $derived(!phase);
  const isCrowded = $derived(count > 36 && maxTilt <= 2);
  const tabStop = $derived(lastFocused < count ? lastFocused : 0);
  const areFacesShown = $derived(cards.some((card) => card.isRevealed));

  // Rows, keys and the focus go by place, so a swap changes only which card a cell shows.
  const getPosition = (place: number): number => places?.indexOf(place) ?? place;
  const getPlace = (position: number): number => places?.[position] ?? position;

  function getCellStyle(place: number): string {
    const tilt = (hash(String(place), tiltSeed) / 2 ** 31) * maxTilt;
    // The delay makes the deal and win animations run from one corner to the other.
    const { row, column } = getRowAndColumn(place, columns);
    const delay = ((row + column - 2) / (rows.length + columns - 2)) * 300;
    return `--tilt:${tilt.toFixed(1)}deg;--wait:${Math.round(delay)}ms`;
  }

  function focusCard(place: number = tabStop): void {
    board.querySelector<HTMLElement>(`[data-card="${getPosition(place)}"]`)?.focus();
  }

  /** The key press that closed a dialog. If it is repeated, it must not flip the focused card. */
  let closingPress: Press | undefined;
  export function focusAfterDialog(): void {
    focusCard();
    closingPress = { target: tabStop, now: performance.now() };
  }

  // A new deal disables or replaces the focused card, so the focus is restored afterwards.
  let hadFocus = false;
  $effect.pre(() => {
    void [rows, disabled];
    hadFocus ||= board?.matches(':focus-within');
  });
  $effect(() => {
    if (!rows.length || disabled || !hadFocus) return;
    hadFocus = false;
    if (document.activeElement === document.body) focusCard();
  });

  // At a high zoom level the hinted cards may be outside the window.
  const hintedCount = $derived(cards.filter(({ mark }) => mark === 'hint').length);
  $effect(() => {
    if (hintedCount && ontap) scrollToCards([...board.querySelectorAll('[data-hinted]')]);
  });

  function handleCardEvent(event: Event, handle: (position: number) => unknown): void {
    const card = (event.target as Element).closest<HTMLElement>('[data-card]');
    announcement = undefined;
    if (card) handle(Number(card.dataset.card));
  }

  function tap(position: number, point?: Point): void {
    const { state, face } = cards[position];
    if (state === 'matched' && face) {
      announcement = { text: `${getTaggedName(face)}, ${t('found')}` };
    }
    ontap?.(position, point);
  }

  function onkeydown(event: KeyboardEvent): void {
    // A held key would flip the card again as soon as a miss has turned back.
    if (event.repeat && event.key === 'Enter') event.preventDefault();
    const isSecondPress = isDoubleTap(closingPress, { target: tabStop, now: performance.now() });
    if (isSecondPress && ['Enter', ' '].includes(event.key)) event.preventDefault();
    if (event.altKey) return;
    const cardsByPlace = cards.map((_, place) => cards[getPosition(place)]);
    if (getLetter(event) === 'L') {
      const { lang } = board.closest<HTMLElement>('[lang]')!;
      announcement = { text: describeRemainingCards(cardsByPlace, columns, t, lang) };
    } else {
      const isRightToLeft = getComputedStyle(board).direction === 'rtl';
      const target = getPositionAfterKey(event, tabStop, cardsByPlace, columns, isRightToLeft);
      if (target === undefined) return;
      focusCard(target);
    }
    event.preventDefault();
  }
</script>

<div class="frame overlay">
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
      dealCount > 1 && ['even', 'odd'][dealCount % 2],
      { open: areFacesShown, numbered: isNumbered, crowded: isCrowded, waving: isCelebrating },
    ]}
    style="--columns:{columns};--rows:{rows.length};--margin:{2.5 + maxTilt / 2}%"
    onclick={(event) => handleCardEvent(event, (position) => tap(position, getClickPoint(event)))}
    onfocusin={(event) => handleCardEvent(event, (position) => (lastFocused = getPlace(position)))}
    {onkeydown}
    {@attach clickTappedCards}
  >
    <!-- A new grid gets new cells, because moving the old ones would count as a layout shift. -->
    {#key rows}
      {#each rows as row, index (index)}
        <div role="row">
          {#each row as place (place)}
            {const position = $derived(getPosition(place))}
            {const view = $derived(cards[position])}
            {const isTabStop = $derived(place === tabStop)}
            <div role="gridcell" style={getCellStyle(place)}>
              <Card
                {view}
                {position}
                place={t('place', getRowAndColumn(place, columns))}
                number={isNumbered ? place + 1 : undefined}
                {areFacesShown}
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
  <LiveRegion isHidden>
    {#key announcement}<span {@attach fillWithTaggedText(announcement?.text ?? '')}></span>{/key}
  </LiveRegion>
</div>

<style>
  .frame {
    container-type: size;
  }
  /* Cards fill the frame with an aspect ratio between 3:4 and 4:3. 1em is their shorter side. */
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
  /* On cards this small the tilt is under a pixel, but it makes each tap a tenth slower. */
  @container (max-width: 420px) {
    .crowded :global(.back) {
      rotate: none;
    }
  }
  .numbered {
    --motif-size: 0;
  }
  /* When all faces are shown there is no flip to see, so the chosen card is highlighted. */
  .open :global([data-state='up'] .front) {
    --line: max(4px, 0.06em);
    --face: #ffe9a8;
    --size: 1.05;
  }
  /* Below the board, the hidden live region could make the page scroll. */
  .frame :global([aria-live]) {
    top: 0;
  }
  /* The deal animation has two names, because an animation replays only when its name changes. */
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
