<script lang="ts">
  import { layOut, ROW_HEIGHT, TITLE_HEIGHT } from './layout';
  import { gameChart, type Selection } from './model';
  import { SIZE } from './places';

  interface Props {
    label: string;
    /** What the box of the transitions from every state is called. */
    anyState: string;
    phase?: string;
    /** The substate of `gameOver`. */
    current?: string;
    /** The id of the latest transition. */
    taken?: string;
    /** How long the active state's delay lasts. */
    waitMs?: number;
    ignored?: { phase: string; reason: string };
    selection?: Selection;
    onselect?: (selection: Selection, part: SVGElement) => void;
  }

  let {
    label,
    anyState,
    phase,
    current,
    taken = '',
    waitMs,
    ignored,
    selection,
    onselect,
  }: Props = $props();

  const { nodes, edges } = layOut(gameChart);
  const flag = (isSet: boolean): '' | undefined => (isSet ? '' : undefined);

  const NOTE = { width: 240, height: 70 };

  /** For a click or a key. SVG has no element for a button. */
  const select = (key: string, name?: string) => (event: Event) => {
    if (event instanceof KeyboardEvent && !['Enter', ' '].includes(event.key)) return;
    event.preventDefault();
    onselect?.({ key, name }, event.currentTarget as SVGElement);
  };
</script>

<!-- Colours stand in attributes too, for the copy in the README, which has no style sheet. -->
<svg
  xmlns="http://www.w3.org/2000/svg"
  viewBox="0 0 {SIZE.width} {SIZE.height}"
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
  <rect class="ground" width="100%" height="100%" rx="16" fill="#fff" />
  {#each nodes as { key, kind, isInitial, rows, x, y, width, height } (key)}
    <g
      class={kind}
      data-node={kind === 'leaf' || key === 'gameOver' ? key : undefined}
      data-active={flag(key === phase)}
      data-current={flag(key === current)}
      data-ignored={flag(key === ignored?.phase)}
      transform="translate({x} {y})"
    >
      <g
        role="button"
        tabindex="0"
        aria-pressed={key === selection?.key}
        onclick={select(key)}
        onkeydown={select(key)}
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
          {{ any: anyState, history: 'H' }[kind as string] ?? key}
        </text>
      </g>
      {#each rows as { id, words, isDelayed }, row (id)}
        <g
          data-transition={id}
          data-taken={flag(id === taken)}
          transform="translate(3 {TITLE_HEIGHT + row * ROW_HEIGHT - 1})"
        >
          <rect width={kind === 'group' ? 120 : width - 6} height={ROW_HEIGHT} rx="5" fill="none" />
          {#if isDelayed && key === (current ?? phase)}
            <rect
              class="wait"
              width={width - 6}
              height={ROW_HEIGHT}
              rx="5"
              style:--wait="{waitMs}ms"
            />
          {/if}
          <text x="3" y="12" fill="#2b2150">
            {#each words as { text, name }, at (at)}{at ? ' ' : ''}{#if name}<tspan
                  role="button"
                  tabindex="0"
                  aria-pressed={key === selection?.key && name === selection.name}
                  onclick={select(key, name)}
                  onkeydown={select(key, name)}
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
      class={{ taken: ids.includes(taken) }}
      points={points.join(' ')}
      fill="none"
      stroke="#655b8a"
      stroke-width="1.4"
      marker-end="url(#{ids.includes(taken) ? 'arrow-taken' : 'arrow'})"
    />
  {/each}
  {#if ignored}
    {const { x, y, height } = $derived(nodes.find(({ key }) => key === ignored.phase)!)}
    {const isAbove = $derived(y > NOTE.height)}
    <foreignObject
      x={Math.min(x, SIZE.width - NOTE.width)}
      y={isAbove ? y - NOTE.height : y + height}
      width={NOTE.width}
      height={NOTE.height}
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
  .ground,
  .box {
    fill: var(--surface);
  }
  .box {
    stroke: var(--brand);
  }
  /* A state that lasts a moment fades slowly enough to be seen. */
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
    fill: #2b2150;
  }
  [data-taken] rect {
    fill: #6741e8;
  }
  svg g[class] [data-transition][data-taken] text {
    fill: #fff;
  }
  /* A press on the rest of a row selects the state under it. */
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
