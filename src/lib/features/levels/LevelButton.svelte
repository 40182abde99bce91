<!-- @component The menu's link to the level map. It shows the current level and its world. -->
<script lang="ts">
  import { levelTexts } from '$messages/level';
  import { mapTexts } from '$messages/map';
  import { COVER_ICONS } from '$lib/decks/builtIn';
  import { local } from '$lib/features/players/stores';
  import { useTexts } from '$lib/i18n/context';
  import { isHydrated } from '$lib/ui/page.svelte';
  import { getIconUrl, getSiteUrl } from '$lib/ui/urls';
  import { findLevel, LEVELS } from './levels';
  import { getCurrentLevel, readLevelProgress } from './progress';

  const t = useTexts(levelTexts, mapTexts);

  let progress = $state.raw(readLevelProgress(local));

  const level = $derived(isHydrated() ? findLevel(getCurrentLevel(progress)) : undefined);
</script>

<svelte:window onstorage={() => (progress = readLevelProgress(local))} />

<a class="raised single-row" href={getSiteUrl('levels/')}>
  <span class="world" data-deck={level?.deck}>
    {#if level}<img src={getIconUrl(COVER_ICONS[level.deck][0])} alt="" />{/if}
  </span>
  <span class="text">
    {level ? t('title', { number: level.number }) : t('levels')}
    <span class="bar">
      {#each LEVELS.filter(({ deck }) => deck === level?.deck) as { number } (number)}
        <i class={{ passed: number in progress.stars }}></i>
      {/each}
    </span>
  </span>
</a>

<style>
  a {
    gap: 0.5em;
    height: 100%;
    padding: 0.4em 0.6em;
    background: var(--back);
    box-shadow: 0 3px 0 var(--back-edge);
    color: #fff;
  }
  .world {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.8em;
    height: 2.8em;
    border-radius: 50%;
    background: var(--tile);
  }
  img {
    width: 70%;
  }
  .text {
    flex: 1;
    font-size: 1.25em;
  }
  .bar {
    display: flex;
    height: 0.4em;
    margin-top: 0.25em;
    overflow: hidden;
    border-radius: 1em;
    background: #fff5;
  }
  i {
    flex: 1;
  }
  .passed {
    background: var(--accent);
  }
</style>
