<!-- @component One world of the level map: its ten levels on a path, in the colours of its deck. -->
<script lang="ts">
  import { mapTexts } from '$messages/map';
  import { COVER_ICONS, type BuiltInId } from '$lib/decks/builtIn';
  import { getDeckName } from '$lib/decks/names';
  import { settings } from '$lib/features/players/settings.svelte';
  import { useTexts } from '$lib/i18n/context';
  import { getIconUrl } from '$lib/ui/urls';
  import LevelLink from './LevelLink.svelte';
  import { LEVELS } from './levels';
  import { formatPathSegment, getPathPoint, SCENERY_ICONS, SCENERY_POINTS } from './mapLayout';
  import { getCurrentLevel, MAX_STARS, type LevelProgress } from './progress';

  /** `progress` is undefined in the prerendered page. */
  let { world, progress }: { world: BuiltInId; progress: LevelProgress | undefined } = $props();

  const t = useTexts(mapTexts);
  const levels = $derived(LEVELS.filter(({ deck }) => deck === world));
  const stars = $derived(levels.map(({ number }) => progress?.stars[number]));
  const total = $derived(levels.length * MAX_STARS);
  const earned = $derived(stars.reduce((sum: number, count = 0) => sum + count, 0));
  const current = $derived(progress && getCurrentLevel(progress));
</script>

<section data-deck={world}>
  <div class="heading row">
    <img src={getIconUrl(COVER_ICONS[world][0])} alt="" />
    <h2>{getDeckName(world, undefined)}</h2>
    {#if progress && !settings.current.calm}
      <p class="row">
        <img src={getIconUrl('star')} alt={t('stars')} />
        {t('count', { count: earned, total })}
      </p>
    {/if}
  </div>
  <div class="map">
    <svg class="overlay" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {#each stars.slice(0, -1) as count, step (step)}
        {const points = $derived(formatPathSegment(step))}
        <polyline class="path" {points} />
        <polyline class={['dots', { passed: count !== undefined }]} {points} />
      {/each}
    </svg>
    {#each SCENERY_POINTS as { along, across }, index (index)}
      <img
        class="placed"
        style:--along="{along}%"
        style:--across="{across}%"
        src={getIconUrl(SCENERY_ICONS[world][index])}
        alt=""
        loading="lazy"
      />
    {/each}
    <ol class="plain-list">
      {#each levels as level, step (level.number)}
        {const { along, across } = $derived(getPathPoint(step))}
        <li class="placed" style:--along="{along}%" style:--across="{across}%">
          <LevelLink {level} stars={stars[step]} isCurrent={level.number === current} />
        </li>
      {/each}
    </ol>
  </div>
</section>

<style>
  section {
    padding: 0 0.7em 1.2em;
    overflow: clip;
    border: 3px solid var(--tile);
    border-radius: 28px;
    background: var(--deck-background);
  }
  /* The page sets the offset, so that the name of the world stays in view below its links. */
  .heading {
    position: sticky;
    top: var(--heading-offset);
    z-index: 1;
    margin-inline: -0.7em;
    padding: 0.3em 0.7em;
    background: var(--tile);
  }
  h2 {
    flex: 1;
  }
  .heading img {
    width: 2em;
    height: 2em;
  }
  p {
    gap: 0.3em;
    padding: 0.3em 0.7em;
    border-radius: var(--radius);
    background: var(--surface);
  }
  .heading p img {
    width: 1.2em;
    height: 1.2em;
  }
  .map {
    position: relative;
    height: 35em;
    margin-top: 1.6em;
  }
  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  :global([dir='rtl']) svg {
    scale: -1 1;
  }
  polyline {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .path {
    stroke: var(--tile);
    stroke-width: 1.7em;
  }
  .dots {
    stroke: var(--deck-background);
    stroke-width: 0.35em;
    stroke-dasharray: 0 0.7em;
  }
  .passed {
    stroke: var(--accent);
    stroke-dasharray: none;
  }
  .placed {
    position: absolute;
    inset-block-start: var(--along);
    inset-inline-start: var(--across);
    translate: -50% -50%;
  }
  :global([dir='rtl']) .placed {
    translate: 50% -50%;
  }
  img.placed {
    width: 2.4em;
    rotate: 10deg;
  }
  img.placed:nth-of-type(even) {
    width: 4.2em;
    rotate: -6deg;
  }
  /* On a wide screen the path runs sideways, so the two axes are exchanged. */
  @media (min-width: 48rem) {
    .map {
      height: 16em;
    }
    polyline {
      transform: matrix(0, 1, 1, 0, 0, 0);
    }
    .placed {
      inset-block-start: var(--across);
      inset-inline-start: var(--along);
    }
  }
</style>
