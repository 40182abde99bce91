<script lang="ts">
  import type { Drawing } from '$lib/statechart/layout';

  interface Props {
    drawing: Drawing;
    label: string;
    phase?: string;
    /** The id of the latest transition. */
    taken?: string;
  }

  let { drawing, label, phase, taken }: Props = $props();

  const LINE_HEIGHT = 15;
  const isTaken = (id: string): '' | undefined => (id === taken ? '' : undefined);
</script>

{#snippet words(
  lines: string[],
  box: { x: number; y: number; width: number; height: number },
  isState: boolean,
)}
  {#each lines as line, index (index)}
    <text
      x={box.x + box.width / 2}
      y={box.y + box.height / 2 + (index - (lines.length - 1) / 2) * LINE_HEIGHT + 4.5}
      class={{ minor: index > 0 }}
      fill={index ? '#655b8a' : '#2b2150'}
      font-size={isState && !index ? 15 : undefined}
      font-weight={isState && !index ? 700 : undefined}
    >
      {line}
    </text>
  {/each}
{/snippet}

<!-- Colours stand in attributes too, for the copy in the README, which has no style sheet. -->
<svg
  xmlns="http://www.w3.org/2000/svg"
  viewBox="0 0 {drawing.width} {drawing.height}"
  role="img"
  aria-label={label}
  font-family="ui-monospace, Menlo, Consolas, monospace"
  font-size="13"
  text-anchor="middle"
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
  {#each drawing.nodes as node (node.id)}
    {const { x, y, width, height, kind, lines } = $derived(node)}
    <g
      class={kind}
      data-node={kind === 'leaf' ? lines[0] : undefined}
      data-active={kind === 'leaf' && lines[0] === phase ? '' : undefined}
    >
      <rect
        {x}
        {y}
        {width}
        {height}
        rx={kind === 'history' ? width / 2 : 10}
        fill={{ start: '#6741e8', group: '#fff6e5' }[kind as string] ?? '#fff'}
        stroke="#6741e8"
        stroke-width={kind === 'leaf' ? 2 : 1.2}
        stroke-dasharray={kind === 'any' ? 4 : undefined}
      />
      {@render words(lines, kind === 'group' ? { ...node, height: 34 } : node, kind !== 'any')}
    </g>
  {/each}
  {#each drawing.edges as { id, path } (id)}
    <path
      class="edge"
      data-taken={isTaken(id)}
      d={path}
      fill="none"
      stroke="#655b8a"
      stroke-width="1.4"
      marker-end="url(#{id === taken ? 'arrow-taken' : 'arrow'})"
    />
  {/each}
  {#each drawing.edges as { id, label } (id)}
    {#if label}
      {const { x, y, width, height, lines } = $derived(label)}
      <g class="label" data-transition={id} data-taken={isTaken(id)}>
        <rect {x} {y} {width} {height} rx="6" fill="#efe9ff" />
        {@render words(lines, label, false)}
      </g>
    {/if}
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    min-width: 44rem;
    forced-color-adjust: none;
  }
  rect {
    fill: var(--surface);
  }
  g:not(.label) rect {
    stroke: var(--brand);
  }
  text {
    fill: var(--ink);
  }
  .minor,
  .arrow {
    fill: var(--soft);
  }
  .group rect {
    fill: var(--paper);
  }
  .start rect,
  .arrow-taken {
    fill: var(--brand);
  }
  .label rect {
    fill: color-mix(in srgb, var(--brand) 12%, var(--surface));
  }
  .edge {
    stroke: var(--soft);
  }
  .edge[data-taken] {
    stroke: var(--brand);
    stroke-width: 3.5;
  }
  [data-active] rect {
    fill: var(--accent);
    stroke-width: 4.5;
  }
  [data-active] text {
    fill: #2b2150;
  }
  [data-taken] rect {
    fill: #6741e8;
  }
  [data-taken] text {
    fill: #fff;
  }
</style>
