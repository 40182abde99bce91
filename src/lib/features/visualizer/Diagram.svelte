<script lang="ts">
  import type { Demo } from './demo.svelte';
  import { layOutChart, LINE_HEIGHT, TITLE_HEIGHT, DIAGRAM_SIZE } from './layout';
  import { gameChart, type ChartSelection } from './model';

  interface Props {
    label: string;
    /** The title of the box that lists the root state's transitions. */
    rootLabel: string;
    /** The running game. The diagram in the README has none. */
    demo?: Demo;
    phase?: string;
    /** The substate of `gameOver`. */
    substate?: string;
    /** Why the latest ignored event was ignored. */
    reason?: string;
    onselect?: (selection: ChartSelection, element: SVGElement) => void;
  }

  let { label, rootLabel, demo, phase, substate, reason, onselect }: Props = $props();

  // The colours have fallbacks, because docs/statechart.svg has no style sheet.
  const SURFACE = 'var(--surface, #fff)';
  const PAPER = 'var(--paper, #fff6e5)';
  const BRAND = 'var(--brand, #6741e8)';
  const INK = 'var(--ink, #2b2150)';
  const SOFT = 'var(--soft, #655b8a)';
  const ARROW_COLOURS = { plain: SOFT, taken: BRAND, selected: 'var(--good, #08724e)' };
  const REASON_BOX = { width: 240, height: 70 };

  const { nodes, edges } = layOutChart(gameChart);
  const { selection, lastTransition = '', ignored } = $derived<Partial<Demo>>(demo ?? {});
  const toAttribute = (isSet: boolean): '' | undefined => (isSet ? '' : undefined);

  function getArrowKind(transitionIds: string[]): keyof typeof ARROW_COLOURS {
    if (transitionIds.includes(selection?.transition ?? '')) return 'selected';
    return transitionIds.includes(lastTransition) ? 'taken' : 'plain';
  }

  /**
   * SVG has no button element, so Enter and Space are handled here. The attributes of such a button
   * are written out, because spreading them would add more of Svelte to the game's first load.
   */
  function select(event: Event, target: ChartSelection): void {
    if (event instanceof KeyboardEvent && !['Enter', ' '].includes(event.key)) return;
    event.preventDefault();
    onselect?.(target, event.currentTarget as SVGElement);
  }
</script>

<svg
  xmlns="http://www.w3.org/2000/svg"
  viewBox="0 0 {DIAGRAM_SIZE.width} {DIAGRAM_SIZE.height}"
  role="group"
  aria-label={label}
  direction="ltr"
  font-family="Arial, Helvetica, sans-serif"
  font-size="12.5"
>
  {#each Object.entries(ARROW_COLOURS) as [kind, fill] (kind)}
    <marker
      id="arrow-{kind}"
      markerUnits="userSpaceOnUse"
      markerWidth="10"
      markerHeight="10"
      refX="9"
      refY="5"
      orient="auto"
    >
      <path d="M0 0 10 5 0 10z" {fill} />
    </marker>
  {/each}
  <rect width="100%" height="100%" rx="16" fill={SURFACE} />
  {#each nodes as { key, kind, isInitial, lines, x, y, width, height } (key)}
    <g
      class={kind}
      data-node={kind === 'leaf' || key === 'gameOver' ? key : undefined}
      data-active={toAttribute(key === phase)}
      data-current={toAttribute(key === substate)}
      data-ignored={toAttribute(key === ignored?.phase)}
      transform="translate({x} {y})"
    >
      <g
        role="button"
        tabindex="0"
        aria-pressed={key === selection?.key}
        onclick={(event) => select(event, { key })}
        onkeydown={(event) => select(event, { key })}
      >
        <rect
          class="box"
          {width}
          {height}
          rx={kind === 'history' ? width / 2 : 10}
          fill={kind === 'group' ? PAPER : SURFACE}
          stroke={BRAND}
          stroke-width={kind === 'leaf' ? 2 : 1.2}
          stroke-dasharray={kind === 'any' ? 4 : undefined}
        />
        {#if isInitial}<circle cx={width - 13} cy="13" r="5" fill={BRAND} />{/if}
        <text x={kind === 'history' ? 8 : 6} y="18" font-size="13.5" font-weight="700" fill={INK}>
          {{ any: rootLabel, history: 'H' }[kind as string] ?? key}
        </text>
      </g>
      {#each lines as { id, words, isDelayed }, lineIndex (id)}
        {const firstName = $derived(words.find(({ name }) => name)?.name)}
        <g
          data-transition={id}
          data-selected={toAttribute(id === selection?.transition)}
          data-taken={toAttribute(id === lastTransition)}
          transform="translate(3 {TITLE_HEIGHT + lineIndex * LINE_HEIGHT - 1})"
        >
          <!-- A mouse or finger may select the whole line. The keyboard uses its underlined words. -->
          <rect
            class="line"
            aria-hidden="true"
            width={kind === 'group' ? 120 : width - 6}
            height={LINE_HEIGHT}
            rx="5"
            fill="none"
            onclick={({ currentTarget }) =>
              onselect?.(
                { key, name: firstName, transition: id },
                currentTarget.parentElement!.querySelector<SVGElement>('[role=button]')!,
              )}
          />
          {#if isDelayed && key === (substate ?? phase)}
            <rect
              class="wait"
              width={width - 6}
              height={LINE_HEIGHT}
              rx="5"
              style:--wait="{demo?.delayMs}ms"
            />
          {/if}
          <text x="3" y="12" fill={INK}>
            {#each words as { text, name }, index (index)}{index
                ? ' '
                : ''}{#if name || (!firstName && !index)}<tspan
                  role="button"
                  tabindex="0"
                  aria-pressed={id === selection?.transition && name === selection.name}
                  onclick={(event) => select(event, { key, name, transition: id })}
                  onkeydown={(event) => select(event, { key, name, transition: id })}
                >
                  {text}
                </tspan>{:else}{text}{/if}{/each}
          </text>
        </g>
      {/each}
    </g>
  {/each}
  {#each edges as { ids, points } (ids[0])}
    {const kind = $derived(getArrowKind(ids))}
    <polyline
      {points}
      data-selected={toAttribute(kind === 'selected')}
      fill="none"
      stroke={ARROW_COLOURS[kind]}
      stroke-width={kind === 'plain' ? 1.4 : 3.5}
      marker-end="url(#arrow-{kind})"
    />
  {/each}
  {#if ignored}
    {const { x, y, height } = $derived(nodes.find(({ key }) => key === ignored.phase)!)}
    {const isAbove = $derived(y > REASON_BOX.height)}
    <foreignObject
      x={Math.min(x, DIAGRAM_SIZE.width - REASON_BOX.width)}
      y={isAbove ? y - REASON_BOX.height : y + height}
      width={REASON_BOX.width}
      height={REASON_BOX.height}
    >
      <div style:align-items={isAbove ? 'end' : 'start'}><p dir="auto">{reason}</p></div>
    </foreignObject>
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    min-width: 56rem;
    forced-color-adjust: none;
  }
  :is([data-active], [data-current]) .box {
    stroke-width: 4.5;
    transition: none;
  }
  .leaf:is([data-active], [data-current]) .box {
    fill: var(--accent);
  }
  .leaf:is([data-active], [data-current]) text {
    fill: var(--dark-ink);
  }
  [data-taken] rect {
    fill: #6741e8;
  }
  svg g[class] [data-transition][data-taken] text {
    fill: #fff;
  }
  /* Clicks pass through these to the state's box. */
  [data-transition],
  polyline,
  foreignObject {
    pointer-events: none;
  }
  .line,
  [role='button'] {
    pointer-events: all;
    cursor: pointer;
  }
  tspan {
    text-decoration: underline;
  }
  [data-selected] .line {
    stroke: var(--good);
    stroke-width: 2;
  }
  svg g g[aria-pressed='true'] .box {
    stroke: var(--good);
    stroke-width: 4.5;
    stroke-dasharray: 9 4;
  }
  svg [data-ignored] g rect.box {
    stroke: var(--miss);
    stroke-width: 6;
  }
  .wait {
    fill: #fff9;
    scale: 0 1;
    animation: wait var(--wait) linear;
  }
  /* The highlight fades slowly, so that even a brief state can be seen. */
  .box {
    transition: fill 0.5s;
  }
  @keyframes wait {
    to {
      scale: 1 1;
    }
  }
  div {
    display: flex;
    height: 100%;
  }
  p {
    margin-block: 4px;
    padding: 4px 8px;
    border-radius: 9px;
    background: #c02844;
    color: #fff;
    font-weight: 700;
  }
</style>
