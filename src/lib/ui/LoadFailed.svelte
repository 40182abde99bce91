<script lang="ts">
  import Button from './Button.svelte';
  import Banner from './Banner.svelte';
  import { commonTexts } from '$messages/common';
  import { useTexts } from '../i18n/context';

  let { onretry }: { onretry: () => unknown } = $props();

  const t = useTexts(commonTexts);
</script>

<Banner isAlert>
  {t('loadFailed')}
  {#snippet action()}<Button onclick={onretry}>{t('retry')}</Button>{/snippet}
</Banner>
