<script lang="ts">
  import { spotOf } from '$lib/board/spot';
  import Button from '$lib/ui/Button.svelte';
  import { play } from '$lib/ui/icons';
  import type { Series } from '$lib/session/series';
  import { siteUrl } from '$lib/ui/urls';
  import { useTexts } from '$lib/i18n/context';
  import { dueTexts } from '$messages/due';
  import { siteTexts } from '$messages/site';

  let { game, isAllForToday }: { game: Series; isAllForToday: boolean } = $props();

  const t = useTexts(dueTexts, siteTexts);
</script>

{#if isAllForToday}
  <Button href={siteUrl('menu/')} tone="primary">{t('menu')}</Button>
{:else}
  <Button icon={play} tone="primary" onclick={(click) => game.playAgain({}, spotOf(click))}>
    {t('next')}
  </Button>
{/if}
