<script lang="ts">
  import { local } from '$lib/features/players/stores';
  import { getSiteUrl } from '$lib/ui/urls';
  import Button from '$lib/ui/Button.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { check } from '$lib/ui/icons';
  import { countStreak, dailyFormat } from './daily';
  import { writeLink } from '$lib/session/link';
  import { useTexts } from '$lib/i18n/context';
  import { dailyTexts } from '$messages/daily';

  let { date }: { date: string } = $props();

  const CALENDAR_ICON = 'M4 6h16v14H4zm0 5h16M8 3v4m8-4v4';

  const t = useTexts(dailyTexts);
  const daily = local.read(dailyFormat) ?? { days: {} };
  const streak = $derived(countStreak(date, daily));
</script>

<Button href={getSiteUrl(writeLink({ isDaily: true }))} tone="accent">
  {t('title')}
  <small class="single-row centred">
    <Icon path={daily.days[date] ? check : CALENDAR_ICON} />
    {#if streak}{t('streak', { count: streak })}{/if}
  </small>
</Button>

<style>
  small {
    --icon-size: 1.4em;
    gap: 0.2em;
    margin-top: 0.2em;
    font-size: 0.75em;
  }
</style>
