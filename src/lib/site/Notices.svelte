<script lang="ts">
  import Button from '../ui/Button.svelte';
  import { cross } from '../ui/icons';
  import { useApp } from './app.svelte';
  import Banner from './Banner.svelte';
  import { focusHeading } from './focus';

  const app = useApp();
</script>

{#each app.notices as { key, values } (key)}
  <Banner isAlert>
    {app.t(key, values)}
    {#snippet action()}
      <Button
        icon={cross}
        label={app.t('dismiss')}
        onclick={() => {
          focusHeading();
          app.dismiss(key);
        }}
      />
    {/snippet}
  </Banner>
{/each}
