<script lang="ts">
  import { getClickPoint } from '$lib/board/input';
  import Button from '$lib/ui/Button.svelte';
  import { play } from '$lib/ui/icons';
  import { useGame } from '$lib/board/context.svelte';
  import { getSiteUrl } from '$lib/ui/urls';
  import { useTexts } from '$lib/i18n/context';
  import { dueTexts } from '$messages/due';
  import { siteTexts } from '$messages/site';

  let { isAllForToday }: { isAllForToday: boolean } = $props();

  const { session } = useGame();
  const t = useTexts(dueTexts, siteTexts);
</script>

{#if isAllForToday}
  <Button href={getSiteUrl('menu/')} tone="primary">{t('menu')}</Button>
{:else}
  <Button
    icon={play}
    tone="primary"
    onclick={(click) => session.playAgain({}, getClickPoint(click))}
  >
    {t('next')}
  </Button>
{/if}
