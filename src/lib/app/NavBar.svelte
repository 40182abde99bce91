<script lang="ts">
  import { page } from '$app/state';
  import { menuTexts } from '$messages/menu';
  import { siteTexts } from '$messages/site';
  import Icon from '$lib/ui/Icon.svelte';
  import { pencil, school, tiles } from '$lib/ui/icons';
  import { useTexts } from '$lib/i18n/context';
  import { getSiteUrl } from '$lib/ui/urls';

  const BOOK_ICON = 'M5 19V5q0-2 2-2h12v18H7a2 2 0 0 1 0-4h12';

  const LINKS = [
    { name: 'games', path: 'menu/', routes: /^\/(menu|levels)/, icon: tiles },
    { name: 'learn', path: 'learn/', routes: /^\/learn/, icon: school },
    { name: 'album', path: 'album/', routes: /^\/(album|progress)/, icon: BOOK_ICON },
    { name: 'myDecks', path: 'decks/', routes: /^\/(decks|class)/, icon: pencil },
  ] as const;

  const t = useTexts(siteTexts, menuTexts);
</script>

<nav aria-label={t('navigation')}>
  {#each LINKS as { name, path, routes, icon } (name)}
    {const isInSection = $derived(routes.test(page.route.id ?? ''))}
    <a
      class="centred"
      href={getSiteUrl(path)}
      aria-current={`${page.route.id}/` === `/${path}` ? 'page' : isInSection}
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
  /* The bar sticks to the bottom, except in a short window, where it would cover too much. */
  @media (width < 56rem) and (min-height: 24rem) {
    nav {
      position: sticky;
      /* This repeats the height limit for enlarged text, which media queries do not see. */
      bottom: min(0px, (100vh - 24rem) * 100);
      z-index: 2;
      order: 1;
      margin-bottom: 0;
    }
  }
</style>
