<script lang="ts">
  import { layOutChart, LINE_HEIGHT, TITLE_HEIGHT, DIAGRAM_SIZE } from './layout';
  import { gameChart, type ChartSelection } from './model';

  interface Props {
    label: string;
    /** The title of the box that lists the root state's transitions. */
    rootLabel: string;
    phase?: string;
    /** The substate of `gameOver`. */
    substate?: string;
    /** The id of the latest transition. */
    lastTransition?: string;
    /** How long the active state's delay lasts. */
    delayMs?: number;
    ignored?: { phase: string; reason: string };
    selection?: ChartSelection;
    onselect?: (selection: ChartSelection, element: SVGElement) => void;
  }

  let {
    label,
    rootLabel,
    phase,
    substate,
    lastTransition = '',
    delayMs,
    ignored,
    selection,
    onselect,
  }: Props = $props();

  const { nodes, edges } = layOutChart(gameChart);
  const toAttribute = (isSet: boolean): '' | undefined => (isSet ? '' : undefined);

  const REASON_BOX = { width: 240, height: 70 };

  /** The handler is for clicks and keys, because SVG has no button element. */
  const createSelectHandler = (key: string, name?: string) => (event: Event) => {
    if (event instanceof KeyboardEvent && !['Enter', ' '].includes(event.key)) return;
    event.preventDefault();
    onselect?.({ key, name }, event.currentTarget as SVGElement);
  };
</script>

<!-- Colours are also set as attributes, because docs/statechart.svg has no style sheet. -->
<svg
  xmlns="http://www.w3.org/2000/svg"
  viewBox="0 0 {DIAGRAM_SIZE.width} {DIAGRAM_SIZE.height}"
  role="group"
  aria-label={label}
  direction="ltr"
  font-family="Arial, Helvetica, sans-serif"
  font-size="12.5"
>
  {#each ['arrow', 'arrow-taken'] as id (id)}
    <marker
      {id}
      markerUnits="userSpaceOnUse"
      markerWidth="10"
      markerHeight="10"
      refX="9"
      refY="5"
      orient="auto"
    >
      <path d="M0 0 10 5 0 10z" fill="#655b8a" class={id} />
    </marker>
  {/each}
  <rect class="background" width="100%" height="100%" rx="16" fill="#fff" />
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
        onclick={createSelectHandler(key)}
        onkeydown={createSelectHandler(key)}
      >
        <rect
          class="box"
          {width}
          {height}
          rx={kind === 'history' ? width / 2 : 10}
          fill={kind === 'group' ? '#fff6e5' : '#fff'}
          stroke="#6741e8"
          stroke-width={kind === 'leaf' ? 2 : 1.2}
          stroke-dasharray={kind === 'any' ? 4 : undefined}
        />
        {#if isInitial}<circle cx={width - 13} cy="13" r="5" fill="#6741e8" />{/if}
        <text
          x={kind === 'history' ? 8 : 6}
          y="18"
          font-size="13.5"
          font-weight="700"
          fill="#2b2150"
        >
          {{ any: rootLabel, history: 'H' }[kind as string] ?? key}
        </text>
      </g>
      {#each lines as { id, words, isDelayed }, lineIndex (id)}
        <g
          data-transition={id}
          data-taken={toAttribute(id === lastTransition)}
          transform="translate(3 {TITLE_HEIGHT + lineIndex * LINE_HEIGHT - 1})"
        >
          <rect
            width={kind === 'group' ? 120 : width - 6}
            height={LINE_HEIGHT}
            rx="5"
            fill="none"
          />
          {#if isDelayed && key === (substate ?? phase)}
            <rect
              class="wait"
              width={width - 6}
              height={LINE_HEIGHT}
              rx="5"
              style:--wait="{delayMs}ms"
            />
          {/if}
          <text x="3" y="12" fill="#2b2150">
            {#each words as { text, name }, index (index)}{index ? ' ' : ''}{#if name}<tspan
                  role="button"
                  tabindex="0"
                  aria-pressed={key === selection?.key && name === selection.name}
                  onclick={createSelectHandler(key, name)}
                  onkeydown={createSelectHandler(key, name)}
                >
                  {text}
                </tspan>{:else}{text}{/if}{/each}
          </text>
        </g>
      {/each}
    </g>
  {/each}
  {#each edges as { ids, points } (ids[0])}
    <polyline
      class={{ taken: ids.includes(lastTransition) }}
      points={points.join(' ')}
      fill="none"
      stroke="#655b8a"
      stroke-width="1.4"
      marker-end="url(#{ids.includes(lastTransition) ? 'arrow-taken' : 'arrow'})"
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
      <div style:align-items={isAbove ? 'end' : 'start'}><p dir="auto">{ignored.reason}</p></div>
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
  .background,
  .box {
    fill: var(--surface);
  }
  .box {
    stroke: var(--brand);
  }
  /* The highlight fades slowly, so that even a brief state can be seen. */
  @media (prefers-reduced-motion: no-preference) {
    .box {
      transition: fill 0.5s;
    }
  }
  text {
    fill: var(--ink);
  }
  .arrow {
    fill: var(--soft);
  }
  .group .box {
    fill: var(--paper);
  }
  circle,
  .arrow-taken {
    fill: var(--brand);
  }
  polyline {
    stroke: var(--soft);
  }
  .taken {
    stroke: var(--brand);
    stroke-width: 3.5;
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
  [role='button'] {
    pointer-events: auto;
    cursor: pointer;
  }
  tspan {
    text-decoration: underline;
  }
  tspan[aria-pressed='true'] {
    outline: 2px solid var(--good);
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
  }
  @media (prefers-reduced-motion: no-preference) {
    .wait {
      animation: wait var(--wait) linear;
    }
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
