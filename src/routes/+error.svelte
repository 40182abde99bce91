<script lang="ts">
  import { page } from '$app/state';
  import { at } from '$lib/site/addresses';
  import { useApp } from '$lib/site/app.svelte';
  import LoadFailed from '$lib/site/LoadFailed.svelte';
  import Logo from '$lib/site/Logo.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { play } from '$lib/ui/icons';

  const { t } = useApp();
</script>

<svelte:head><title>Memory Match</title></svelte:head>

<main>
  <h1><Logo /></h1>
  {#if page.status === 404}
    <p>{t('notFound')}</p>
  {:else}
    <LoadFailed onretry={() => location.reload()} />
  {/if}
  <Button href={at()} icon={play} tone="primary">{t('play')}</Button>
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
