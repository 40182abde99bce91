<!-- @component The header, navigation and footer of every page except the game. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { page } from '$app/state';
  import { menuTexts } from '$messages/menu';
  import { siteTexts } from '$messages/site';
  import Button from '$lib/ui/Button.svelte';
  import { sliders } from '$lib/ui/icons';
  import { useTexts } from '$lib/i18n/context';
  import NavBar from './NavBar.svelte';
  import Logo from '$lib/ui/Logo.svelte';
  import Notices from '$lib/ui/Notices.svelte';
  import { prepareOffline } from './offline';
  import './page.css';
  import { getSiteUrl } from '$lib/ui/urls';

  interface Props {
    title: string;
    /** The title of the browser tab, if it differs from the heading. */
    documentTitle?: string;
    /** Shows the logo instead. Screen readers still get the title. */
    isTitleHidden?: boolean;
    isWide?: boolean;
    /** Extra header buttons, shown before the link to the settings. */
    tool?: Snippet;
    children: Snippet;
  }

  let { title, documentTitle = title, isTitleHidden, isWide, tool, children }: Props = $props();

  const t = useTexts(menuTexts, siteTexts);

  onMount(prepareOffline);
</script>

<svelte:head><title>{documentTitle} · Memory Match</title></svelte:head>

<div class={['page', { wide: isWide }]}>
  <header class="row">
    <h1 tabindex="-1" class={{ 'visually-hidden': isTitleHidden }}>{title}</h1>
    {#if isTitleHidden}<div class="logo"><Logo /></div>{/if}
    <div class="tools">
      {@render tool?.()}
      <Button
        href={getSiteUrl('settings/')}
        icon={sliders}
        label={t('settings')}
        isCurrent={page.route.id === '/settings'}
      />
    </div>
  </header>
  <NavBar />
  <main class="stack">
    <Notices />
    {@render children()}
  </main>
  <footer class="row centred">
    <a href={getSiteUrl('statechart/')}>{t('statechart')}</a>
    <a href={getSiteUrl('embed/')}>{t('embed')}</a>
    <a href={getSiteUrl('licenses.txt')} data-sveltekit-reload>{t('licences')}</a>
  </footer>
</div>

<style>
  .page {
    --margin: clamp(10px, 3vw, 24px);
    --bar-height: 3.3rem;
    display: flex;
    flex-direction: column;
    max-width: 66rem;
    min-height: 100dvh;
    margin: auto;
    padding: 0 var(--margin);
    font-size: 1.06rem;
  }
  .wide {
    max-width: 80rem;
  }
  header {
    gap: 0.3em;
    padding: 8px 0 11px;
  }
  .logo {
    flex: 1;
    align-self: center;
    font-size: clamp(0.82em, 4.4vw, 1em);
  }
  .tools {
    --button-padding: 0.4em;
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin-inline-start: auto;
  }
  main {
    flex: 1;
    gap: 1.2em;
    overflow-wrap: break-word;
  }
  h1 {
    flex: 1;
    max-width: 100%;
    outline: 0;
    font-size: 1.4em;
    line-height: 1.1;
    overflow-wrap: break-word;
  }
  footer {
    gap: 0;
    margin-top: 1.2em;
    font-size: 0.8em;
  }
  footer a {
    padding: 1em 0.7em;
    color: var(--soft);
  }
  @media (min-width: 56rem) {
    .page {
      --bar-height: 0px;
      display: grid;
      grid-template: auto 1fr auto / minmax(0, 1fr) auto auto;
      gap: 1em;
      padding-top: 12px;
    }
    header {
      display: contents;
    }
    h1 {
      align-self: center;
      font-size: 1.7em;
    }
    .tools {
      grid-area: 1 / 3;
      align-self: start;
    }
    main,
    footer {
      grid-column: 1 / -1;
    }
  }
</style>
