<script lang="ts">
  import Button from './Button.svelte';
  import { cross } from './icons';
  import Banner from './Banner.svelte';
  import { focusHeading } from './page.svelte';
  import { commonTexts } from '$messages/common';
  import { siteTexts } from '$messages/site';
  import { useTexts } from '../i18n/context';
  import { notices, type NoticeKey } from './notices.svelte';

  const t = useTexts(commonTexts, siteTexts);

  function dismiss(key: NoticeKey): void {
    focusHeading();
    notices.dismiss(key);
  }
</script>

{#each notices.list as { key, values } (key)}
  <Banner isAlert>
    {t(key, values)}
    {#snippet action()}
      <Button icon={cross} label={t('dismiss')} onclick={() => dismiss(key)} />
    {/snippet}
  </Banner>
{/each}
