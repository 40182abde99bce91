<script lang="ts">
  import { page } from '$app/state';
  import { getSiteUrl } from '$lib/ui/urls';
  import LoadFailed from '$lib/ui/LoadFailed.svelte';
  import Logo from '$lib/ui/Logo.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { play } from '$lib/ui/icons';
  import { retryOrReload } from '$lib/ui/page.svelte';
  import { commonTexts } from '$messages/common';
  import { siteTexts } from '$messages/site';
  import { useTexts } from '$lib/i18n/context';

  const t = useTexts(commonTexts, siteTexts);
</script>

<svelte:head><title>Memory Match</title></svelte:head>

<main>
  <h1><Logo /></h1>
  {#if page.status === 404}
    <p>{t('notFound')}</p>
  {:else}
    <LoadFailed onretry={() => retryOrReload()} />
  {/if}
  <Button href={getSiteUrl()} icon={play} tone="primary">{t('play')}</Button>
</main>

<style>
  main {
    display: grid;
    place-content: center;
    gap: 1em;
    min-height: 100dvh;
    padding: 1em;
  }
  h1 {
    font-size: 1.2em;
    text-align: center;
  }
</style>
