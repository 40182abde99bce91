<script lang="ts">
  import { dailyTexts } from '$messages/daily';
  import { writeLink } from '$lib/session/link';
  import { dailyFormat } from './daily';
  import { useTexts } from '$lib/i18n/context';
  import { formatDailyResult } from './resultText';
  import { translator } from '$lib/i18n/siteTranslator.svelte';
  import { settings } from '$lib/features/players/settings.svelte';
  import ShareButton from '$lib/ui/ShareButton.svelte';
  import { local } from '$lib/features/players/stores';
  import { getAbsoluteUrl } from '$lib/ui/urls';

  let { date, isCalm = settings.current.calm }: { date: string; isCalm?: boolean } = $props();

  const t = useTexts(dailyTexts);
  const daily = local.read(dailyFormat);
</script>

{#if daily?.days[date]}
  <ShareButton
    url={getAbsoluteUrl(writeLink({ isDaily: true }))}
    text={formatDailyResult(date, daily, translator, isCalm)}
    label={t('report')}
    isTextCopied
  >
    {t('share')}
  </ShareButton>
{/if}
