<script lang="ts">
  import Button from '$lib/components/Button.svelte';
  import { tiles } from '$lib/components/icons';
  import { siteUrl } from '$lib/site/shell/urls';
  import { useTexts } from '$lib/text/context';
  import { siteTexts } from '$messages/site';

  const t = useTexts(siteTexts);
</script>

<header>
  <h1 class="unseen" tabindex="-1">Memory Match</h1>
  <nav aria-label={t('navigation')}>
    <Button href={siteUrl('menu/')} icon={tiles}>{t('menu')}</Button>
  </nav>
</header>

<style>
  header,
  nav {
    --button-padding: 0.55em;
    display: grid;
  }
</style>
