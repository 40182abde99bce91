<script lang="ts">
  import { tick } from 'svelte';
  import { afterNavigate } from '$app/navigation';
  import { mapTexts } from '$messages/map';
  import { siteTexts } from '$messages/site';
  import Page from '$lib/app/Page.svelte';
  import { WORLDS } from '$lib/features/levels/levels';
  import { getCurrentLevel, readLevelProgress } from '$lib/features/levels/progress';
  import WorldMap from '$lib/features/levels/WorldMap.svelte';
  import { local } from '$lib/features/players/stores';
  import { useTexts } from '$lib/i18n/context';
  import Button from '$lib/ui/Button.svelte';
  import { play, tiles } from '$lib/ui/icons';
  import { isHydrated } from '$lib/ui/page.svelte';
  import { getSiteUrl } from '$lib/ui/urls';

  const t = useTexts(mapTexts, siteTexts);

  let stored = $state.raw(readLevelProgress(local));

  const progress = $derived(isHydrated() ? stored : undefined);
  const number = $derived(progress && getCurrentLevel(progress));

  // The current level gets the focus, so that a keyboard user need not pass all earlier levels.
  afterNavigate(async () => {
    await tick();
    const link = document.querySelector<HTMLElement>(`[data-level="${number}"]`);
    link?.scrollIntoView({ block: 'center' });
    link?.focus({ preventScroll: true });
  });
</script>

<svelte:window onstorage={() => (stored = readLevelProgress(local))} />

<Page title={t('levels')}>
  <!-- These links come first, so that a switch starts the current level with one press. -->
  <div class="actions row">
    {#if number}
      <Button href={getSiteUrl(`?level=${number}`)} icon={play} tone="primary">
        {t('play', { number })}
      </Button>
    {/if}
    <Button href={getSiteUrl('menu/')} icon={tiles}>{t('menu')}</Button>
  </div>
  <div class="worlds stack">
    {#each WORLDS as world (world)}<WorldMap {world} {progress} />{/each}
  </div>
</Page>

<style>
  .actions {
    justify-content: space-between;
    margin-block: -8px -1em;
    padding-block: 8px;
    background: var(--paper);
  }
  @media (min-height: 24rem) {
    .actions {
      position: sticky;
      top: 0;
      z-index: 2;
    }
    .worlds {
      --heading-offset: 60px;
    }
  }
</style>
