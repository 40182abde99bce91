<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { onNavigate } from '$app/navigation';
  import { page } from '$app/state';
  import { translator } from '$lib/i18n/siteTranslator.svelte';
  import { notices } from '$lib/ui/notices.svelte';
  import { players } from '$lib/features/players/players.svelte';
  import { getPlayerName } from '$lib/features/players/appearance.svelte';
  import { settings } from '$lib/features/players/settings.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { applyLinkLanguage, loadPreferredLanguage } from '$lib/app/language';
  import { markHydrated } from '$lib/ui/page.svelte';
  import { KEY_PREFIX } from '$lib/storage/localStore';
  import { findPlayer, rosterFormat } from '$lib/features/players/roster';
  import { settingsFormat } from '$lib/features/players/settingsFormat';
  import { provideTranslator } from '$lib/i18n/context';
  import { getAbsoluteUrl } from '$lib/ui/urls';
  import { siteTexts } from '$messages/site';
  import '../app.css';

  let { children }: { children: Snippet } = $props();

  /** The pages that a switch can operate. The others need typing or files, and so a helper. */
  const SCANNED_PATHS = ['', 'menu/', 'learn/', 'album/', 'progress/', 'levels/'];

  const { scanning, scanPace } = $derived(settings.current);

  provideTranslator(translator);

  /** `key` is null when anything may have changed. */
  function syncWithStorage({ key }: StorageEvent): void {
    const isSettings = key?.endsWith(`:${settingsFormat.key}`);
    if (key && !isSettings && key !== KEY_PREFIX + rosterFormat.key) return;
    const { id } = players.current;
    const name = getPlayerName(players.current);
    players.reload();
    if (!findPlayer(players.roster, id)) notices.add('playerRemoved', { name });
  }

  /** A page that returns from the back/forward cache has missed all storage events. */
  function announceMissedChanges({ persisted }: PageTransitionEvent): void {
    if (persisted) dispatchEvent(new StorageEvent('storage'));
  }

  $effect(() => {
    document.documentElement.dataset.theme = settings.current.theme;
    void loadPreferredLanguage();
  });

  onMount(markHydrated);

  onNavigate(({ to, type }) => {
    notices.list = [];
    // The Back button must not restore a link's language, since the player may have chosen another.
    return to?.url.searchParams.has('lang') && type !== 'popstate'
      ? applyLinkLanguage(to.url)
      : undefined;
  });
</script>

<svelte:window
  onstorage={syncWithStorage}
  onpageshow={announceMissedChanges}
  ononline={() => loadPreferredLanguage()}
/>
<svelte:head>
  <meta name="description" content={translator.translate(siteTexts, 'tagline')} />
</svelte:head>

<!-- Pages read the player's data once, so they are mounted again when the player changes. -->
{#key players.current.id}{@render children()}{/key}

{#if scanning !== 'off'}
  {const pages = SCANNED_PATHS.map(getAbsoluteUrl)}
  <Lazy load={() => import('$lib/board/scanning/Scanning.svelte')}>
    {#snippet children({ default: Scanning })}
      {#if pages.includes(page.url.origin + page.url.pathname)}
        <Scanning mode={scanning} pace={scanPace} {pages} />
      {/if}
    {/snippet}
  </Lazy>
{/if}
