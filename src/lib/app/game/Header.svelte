<script lang="ts">
  import Button from '$lib/ui/Button.svelte';
  import { tiles } from '$lib/ui/icons';
  import { siteUrl } from '$lib/ui/urls';
  import { useTexts } from '$lib/i18n/context';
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
