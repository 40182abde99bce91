<script lang="ts">
  import { browser } from '$app/environment';
  import { local } from '$lib/site/shell/stores';
  import { siteUrl } from '$lib/site/shell/urls';
  import Button from '$lib/components/Button.svelte';
  import { check } from '$lib/components/icons';
  import { streakOn } from '$lib/play/days';
  import { writeLink } from '$lib/play/link';
  import { dailyFormat } from '$lib/storage/daily';
  import { useTexts } from '$lib/text/context';
  import { dailyTexts } from '$messages/daily';

  let { date }: { date: string } = $props();

  const CALENDAR = 'M4 6h16v14H4zm0 5h16M8 3v4m8-4v4';

  const t = useTexts(dailyTexts);
  const daily = local.read(dailyFormat) ?? { days: {} };

  const streak = $derived(browser ? streakOn(date, daily) : 0);
</script>

<Button
  href={siteUrl(writeLink({ isDaily: true }))}
  icon={daily.days[date] ? check : CALENDAR}
  tone="accent"
>
  {t('title')}
  {#if streak}<small>{t('streak', { count: streak })}</small>{/if}
</Button>
