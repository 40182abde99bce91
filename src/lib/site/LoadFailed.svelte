<script lang="ts">
  import Button from '../ui/Button.svelte';
  import { useApp } from './app.svelte';
  import Banner from './Banner.svelte';

  let { onretry }: { onretry: () => unknown } = $props();

  const { t } = useApp();
</script>

<Banner isAlert>
  {t('loadFailed')}
  {#snippet action()}<Button onclick={onretry}>{t('retry')}</Button>{/snippet}
</Banner>
