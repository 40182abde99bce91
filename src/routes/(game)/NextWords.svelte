<script lang="ts">
  import { spotOf } from '$lib/board/spot';
  import Button from '$lib/components/Button.svelte';
  import { play } from '$lib/components/icons';
  import type { Series } from '$lib/play/series';
  import { siteUrl } from '$lib/site/shell/urls';
  import { useTexts } from '$lib/text/context';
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
