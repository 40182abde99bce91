<script lang="ts">
  import { page } from '$app/state';
  import { commonTexts } from '$messages/common';
  import { siteTexts } from '$messages/site';
  import Button from '../../components/Button.svelte';
  import { chart, pencil, play, sliders, tiles } from '../../components/icons';
  import { useTexts } from '../../text/context';
  import { siteUrl } from './urls';

  /** Beside a board there is room for the icons alone. */
  let { isCompact = false }: { isCompact?: boolean } = $props();

  const t = useTexts(siteTexts, commonTexts);

  const PLACES = [
    { name: 'play', path: '', route: '/(game)', icon: play },
    { name: 'menu', path: 'menu/', route: '/menu', icon: tiles },
    { name: 'myDecks', path: 'decks/', route: '/decks', icon: pencil },
    { name: 'progress', path: 'progress/', route: '/progress', icon: chart },
    { name: 'settings', path: 'settings/', route: '/settings', icon: sliders },
  ] as const;
</script>

<nav aria-label={t('navigation')} class={{ compact: isCompact }}>
  {#each PLACES as { name, path, route, icon } (name)}
    {#snippet words()}{t(name)}{/snippet}
    <Button
      href={siteUrl(path)}
      {icon}
      isCurrent={page.route.id === route}
      label={isCompact ? t(name) : undefined}
      children={isCompact ? undefined : words}
    />
  {/each}
</nav>

<style>
  nav {
    display: flex;
    gap: 0.5em;
  }
  .compact {
    --button-padding: 0;
    gap: 3px;
  }
  /* Only the way to the menu stands out: the others are there for whoever looks. */
  .compact > :global(:not(:nth-child(2))) {
    --button-surface: transparent;
    --edge: transparent;
    --ink: var(--soft);
    min-width: 36px;
    border-color: transparent;
  }
  @media (max-width: 56rem) {
    nav:not(.compact) {
      --button-flow: column;
      --button-padding: 0.15em;
      --icon-size: 1.5em;
      gap: 4px;
      width: 100%;
      font-size: clamp(0.66em, 3.3vw, 0.85em);
    }
    nav:not(.compact) > :global(*) {
      flex: auto;
      justify-content: start;
      padding-top: 0.5em;
    }
  }
</style>
