<script lang="ts">
  import Button from './Button.svelte';
  import { cross } from './icons';
  import Banner from './Banner.svelte';
  import { focusHeading } from './page.svelte';
  import { commonTexts } from '$messages/common';
  import { siteTexts } from '$messages/site';
  import { useTexts } from '../i18n/context';
  import { notices } from './notices.svelte';

  const t = useTexts(commonTexts, siteTexts);
</script>

{#each notices.list as { key, values } (key)}
  <Banner isAlert>
    {t(key, values)}
    {#snippet action()}
      <Button
        icon={cross}
        label={t('dismiss')}
        onclick={() => {
          focusHeading();
          notices.dismiss(key);
        }}
      />
    {/snippet}
  </Banner>
{/each}
