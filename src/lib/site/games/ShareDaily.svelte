<script lang="ts">
  import { dailyTexts } from '$messages/daily';
  import { writeLink } from '../../play/link';
  import { dailyFormat } from '../../storage/daily';
  import { useTexts } from '../../text/context';
  import { dailyText } from './dailyText';
  import { translator } from '../shell/language.svelte';
  import { settings } from '../shell/settings.svelte';
  import ShareButton from '../shell/ShareButton.svelte';
  import { local } from '../shell/stores';
  import { absoluteUrl } from '../shell/urls';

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
