<!-- @component Draws a face of any kind. It fills the nearest positioned ancestor. -->
<script lang="ts" module>
  /** When on, a face that is only a sound shows its name, for players who cannot hear it. */
  export const captions: { areOn: boolean } = $state({ areOn: false });

  const SPEAKER_ICON = 'M3 9.5h4L12 5v14l-5-4.5H3zM15.5 9a4 4 0 0 1 0 6M18.5 6a8.5 8.5 0 0 1 0 12';
</script>

<script lang="ts">
  import { showSoundAsText, type Face } from '$lib/decks/deck';
  import { getCountingCoordinates } from '$lib/decks/ready/countingLayout';
  import Icon from '$lib/ui/Icon.svelte';
  import Drawing from './Drawing.svelte';
  import TextFace from './TextFace.svelte';

  let props: { face: Face } = $props();

  const face = $derived(captions.areOn ? showSoundAsText(props.face) : props.face);
</script>

<!-- eslint-disable svelte/no-at-html-tags -- A drawing comes from the build, never from a user. -->
{#if face.kind === 'drawing'}
  <Drawing svg={face.drawing} />
{:else if face.kind === 'text' || face.kind === 'emoji'}
  <span class={['overlay', { 'above-badge': face.sound }]}><TextFace {face} /></span>
{:else if face.kind === 'photo'}
  <img class="overlay" src={face.picture} alt="" draggable="false" />
{:else if face.kind === 'sound'}
  <span class="speaker"><Icon path={SPEAKER_ICON} /></span>
{:else if face.kind === 'counting'}
  {const points = $derived(getCountingCoordinates(face.count))}
  {const width = $derived(Math.max(...points.map(([x]) => x)) + 1)}
  {const height = $derived(Math.max(...points.map(([, y]) => y)) + 1)}
  <svg class="figure" viewBox="0 0 {width} {height}">
    {#each points as [x, y], index (index)}
      <svg {x} {y} width="1" height="1">{@html face.drawing}</svg>
    {/each}
  </svg>
{:else if face.kind === 'clock'}
  <svg class="figure clock" viewBox="-50 -50 100 100" aria-hidden="true">
    <circle r="48.5" fill="#fff" stroke="#2b2150" stroke-width="2" />
    {#each { length: 12 }, index}
      {const angle = ((index + 1) * Math.PI) / 6}
      <text x={38 * Math.sin(angle)} y={5.5 - 38 * Math.cos(angle)}>{index + 1}</text>
    {/each}
    <path d="M0 0V-30" stroke="#1769d2" stroke-width="3" transform="rotate({face.minute * 6})" />
    <path
      d="M0 0V-18"
      stroke="#d6284b"
      stroke-width="6"
      transform="rotate({face.hour * 30 + face.minute / 2})"
    />
    <circle r="3.5" />
  </svg>
{:else if face.kind === 'fraction'}
  {const angle = $derived((2 * Math.PI) / face.parts)}
  <svg class="figure fraction" viewBox="-50 -50 100 100" aria-hidden="true">
    {#each { length: face.parts }, part}
      <path
        d="M0 0V-48A48 48 0 0 1 {48 * Math.sin(angle)} {-48 * Math.cos(angle)}Z"
        fill={part < face.coloured ? '#ff7a45' : '#fff'}
        transform="rotate({(360 * part) / face.parts})"
      />
    {/each}
  </svg>
{:else}
  <!-- This fails to compile when a new kind of face has no branch above. -->
  {face satisfies never}
{/if}
{#if face.sound && face.kind !== 'sound'}
  <span class="badge"><span class="speaker"><Icon path={SPEAKER_ICON} /></span></span>
{/if}

<style>
  img {
    width: 100%;
    height: 100%;
    border-radius: 12%;
    object-fit: contain;
  }
  .figure {
    --inset: 6%;
    position: absolute;
    inset: var(--inset);
    width: calc(100% - 2 * var(--inset));
    height: calc(100% - 2 * var(--inset));
  }
  .clock {
    --inset: 2%;
    fill: var(--dark-ink);
    font-size: 16px;
    stroke-linecap: round;
    text-anchor: middle;
  }
  .fraction {
    --inset: 7%;
    stroke: var(--dark-ink);
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
  .speaker {
    --icon-size: 100%;
    position: absolute;
    inset: 18%;
    display: flex;
    color: var(--back);
  }
  .badge {
    position: absolute;
    bottom: 3%;
    inset-inline-end: 3%;
    height: 20%;
    aspect-ratio: 1;
    border-radius: 50%;
    background: #fff;
  }
  .badge .speaker {
    inset: 10%;
  }
  .above-badge {
    bottom: 16%;
  }
</style>
