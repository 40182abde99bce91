<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { LANGUAGES } from '$messages/languages';
  import { menuTexts } from '$messages/menu';
  import Button from '../../components/Button.svelte';
  import { globe } from '../../components/icons';
  import { useTexts } from '../../text/context';
  import { translator } from './language.svelte';
  import Logo from './Logo.svelte';
  import Navigation from './Navigation.svelte';
  import Notices from './Notices.svelte';
  import { prepareOffline } from './offline';
  import './page.css';
  import { siteUrl } from './urls';

  interface Props {
    title: string;
    isTitleHidden?: boolean;
    isWide?: boolean;
    children: Snippet;
  }

  let { title, isTitleHidden = false, isWide = false, children }: Props = $props();

  const t = useTexts(menuTexts);

  onMount(prepareOffline);
</script>

<svelte:head><title>{title} · Memory Match</title></svelte:head>

<div class={['page', { wide: isWide }]}>
  <header>
    <Logo />
    <div class="language">
      <Button
        href={siteUrl('settings/#language')}
        icon={globe}
        label={t('languageIs', { name: LANGUAGES[translator.language].name })}
      />
    </div>
    <Navigation />
  </header>
  <main>
    <h1 tabindex="-1" class={{ unseen: isTitleHidden }}>{title}</h1>
    <Notices />
    {@render children()}
  </main>
  <footer>
    <a href={siteUrl('statechart/')}>{t('statechart')}</a>
    <a href={siteUrl('embed/')}>{t('embed')}</a>
    <a href={siteUrl('licenses.txt')} data-sveltekit-reload>{t('licences')}</a>
  </footer>
</div>

<style>
  .page {
    max-width: 66rem;
    margin: auto;
    padding: 0.6rem clamp(0.7rem, 3vw, 1.5rem) 1rem;
    font-size: 1.06rem;
  }
  .wide {
    max-width: 80rem;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3em 0.5em;
    margin-bottom: 1em;
  }
  .language {
    --button-padding: 0;
    --button-surface: transparent;
    --edge: transparent;
    --icon-size: 1.5em;
    --icon-stroke: 1.8;
    display: flex;
    margin-inline-start: auto;
  }
  main {
    display: flex;
    flex-direction: column;
    gap: 1.2em;
  }
  h1 {
    outline: 0;
    font-size: 1.7em;
    overflow-wrap: anywhere;
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    margin-top: 1.8em;
    font-size: 0.85em;
  }
  footer a {
    padding: 0.9em 0.7em;
    color: var(--soft);
  }
</style>
