<script lang="ts">
  import { dailyTexts } from '$messages/daily';
  import { writeLink } from '$lib/session/link';
  import { dailyFormat } from './dailyFormat';
  import { useTexts } from '$lib/i18n/context';
  import { dailyText } from './dailyText';
  import { translator } from '$lib/i18n/language.svelte';
  import { settings } from '$lib/features/players/settings.svelte';
  import ShareButton from '$lib/ui/ShareButton.svelte';
  import { local } from '$lib/features/players/stores';
  import { absoluteUrl } from '$lib/ui/urls';

  let { date, isCalm = settings.current.calm }: { date: string; isCalm?: boolean } = $props();

  const t = useTexts(dailyTexts);
  const daily = local.read(dailyFormat);
</script>

{#if daily?.days[date]}
  <ShareButton
    url={absoluteUrl(writeLink({ isDaily: true }))}
    text={dailyText(date, daily, translator, isCalm)}
    label={t('report')}
    isReport
  >
    {t('share')}
  </ShareButton>
{/if}
