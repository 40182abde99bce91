<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { onNavigate } from '$app/navigation';
  import { translator } from '$lib/site/shell/language.svelte';
  import { notices } from '$lib/site/shell/notices.svelte';
  import { settings } from '$lib/site/shell/settings.svelte';
  import { scripts } from '$lib/components/live.svelte';
  import { KEY_PREFIX } from '$lib/storage/localStore';
  import { settingsFormat } from '$lib/storage/settings';
  import { provideTranslator } from '$lib/text/context';
  import { siteTexts } from '$messages/site';
  import '../app.css';

  let { children }: { children: Snippet } = $props();

  provideTranslator(translator);

  function followOtherTab({ key }: StorageEvent): void {
    if (key === KEY_PREFIX + settingsFormat.key) settings.reread();
  }

  $effect(() => {
    document.documentElement.dataset.theme = settings.current.theme;
    void translator.update();
  });

  onMount(() => {
    scripts.areLive = true;
    document.documentElement.dataset.live = '';
  });

  onNavigate(({ to, type }) => {
    notices.list = [];
    // Going back to a link's address does not undo a language that was chosen since.
    return to?.url.searchParams.has('lang') && type !== 'popstate'
      ? translator.followLink(to.url)
      : undefined;
  });
</script>

<svelte:window onstorage={followOtherTab} />
<svelte:head>
  <meta name="description" content={translator.translate(siteTexts, 'tagline')} />
</svelte:head>

{@render children()}
