<script lang="ts">
  import { page } from '$app/state';
  import { menuTexts } from '$messages/menu';
  import { siteTexts } from '$messages/site';
  import Icon from '$lib/ui/Icon.svelte';
  import { pencil, tiles } from '$lib/ui/icons';
  import { useTexts } from '$lib/i18n/context';
  import { getSiteUrl } from '$lib/ui/urls';

  const CAP = 'm2 9 10-5 10 5-10 5zm4 3v5q6 4 12 0v-5';
  const BOOK = 'M5 19V5q0-2 2-2h12v18H7a2 2 0 0 1 0-4h12';

  const PLACES = [
    { name: 'games', path: 'menu/', routes: /^\/menu/, icon: tiles },
    { name: 'learn', path: 'learn/', routes: /^\/learn/, icon: CAP },
    { name: 'album', path: 'album/', routes: /^\/(album|progress)/, icon: BOOK },
    { name: 'myDecks', path: 'decks/', routes: /^\/(decks|class)/, icon: pencil },
  ] as const;

  const t = useTexts(siteTexts, menuTexts);
</script>

<nav aria-label={t('navigation')}>
  {#each PLACES as { name, path, routes, icon } (name)}
    {const isWithin = $derived(routes.test(page.route.id ?? ''))}
    <a
      href={getSiteUrl(path)}
      aria-current={`${page.route.id}/` === `/${path}` ? 'page' : isWithin}
    >
      <Icon path={icon} />
      {t(name)}
    </a>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.4em;
  }
  a {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0 0.4em;
    min-height: 44px;
    padding: 0 0.7em;
    color: var(--soft);
    text-decoration: none;
  }
  a:not([aria-current='false']) {
    color: var(--brand);
    text-decoration: underline 0.18em;
    text-underline-offset: 0.3em;
  }
  @media (width < 56rem) {
    nav {
      --icon-size: 1.65em;
      gap: 0;
      min-height: var(--bar-height);
      margin: 0 calc(-1 * var(--margin)) 0.8em;
      border-top: 1px solid var(--edge);
      background: var(--surface);
      font-size: 0.78em;
    }
    a {
      flex: 1 0 min(5.5em, 50%);
      flex-direction: column;
      padding: 0.2em 0.2em 0.4em;
      outline-offset: -3px;
      white-space: nowrap;
    }
  }
  /* In a lower window it would cover too much, and stays under the header. */
  @media (width < 56rem) and (min-height: 24rem) {
    nav {
      position: sticky;
      /* The same limit for text that is enlarged in a way that media queries do not see. */
      bottom: min(0px, (100vh - 24rem) * 100);
      z-index: 2;
      order: 1;
      margin-bottom: 0;
    }
  }
</style>
