<!-- @component The page "Album". Its two tabs are links, because each has an address of its own. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { progressTexts } from '$messages/progress';
  import { siteTexts } from '$messages/site';
  import { useTexts } from '$lib/i18n/context';
  import { getSiteUrl } from '$lib/ui/urls';
  import Page from './Page.svelte';
  import PlayerButton from './PlayerButton.svelte';

  const TAB_PATHS = { stickers: 'album/', progress: 'progress/' };
  type Tab = keyof typeof TAB_PATHS;

  let { tab, children }: { tab: Tab; children: Snippet } = $props();

  const t = useTexts(siteTexts, progressTexts);
</script>

<!-- A screen reader announces the title after navigation, so each tab needs its own. -->
<Page title={t('album')} documentTitle={t(tab === 'stickers' ? 'album' : tab)}>
  {#snippet tool()}<PlayerButton />{/snippet}
  <div class="stack">
    <div class="tabs">
      {#each Object.keys(TAB_PATHS) as Tab[] as name (name)}
        <a href={getSiteUrl(TAB_PATHS[name])} aria-current={name === tab ? 'page' : undefined}>
          {t(name)}
        </a>
      {/each}
    </div>
    {@render children()}
  </div>
</Page>

<style>
  .tabs {
    display: flex;
    border-radius: var(--radius);
    background: var(--edge);
  }
  a {
    display: grid;
    flex: 1;
    place-items: center;
    min-height: 44px;
    border-radius: inherit;
    color: var(--ink);
    text-decoration: none;
  }
  [aria-current] {
    border: 2px solid var(--brand);
    background: var(--surface);
  }
</style>
