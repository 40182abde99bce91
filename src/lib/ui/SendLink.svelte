<script lang="ts">
  import { classroomTexts } from '$messages/classroom';
  import { useTexts } from '../i18n/context';
  import Button from './Button.svelte';
  import CopyField from './CopyField.svelte';
  import { copy, share } from './icons';
  import { copyText, shareLink, type ShareOutcome } from './share';

  interface Props {
    link: string;
    /** Names the field that shows the link. */
    label: string;
    /** Is sent with it. */
    text: string;
    tone?: 'primary' | 'plain';
  }

  let { link, label, text, tone }: Props = $props();

  const t = useTexts(classroomTexts);

  let last: { link: string; outcome?: ShareOutcome } | undefined = $state.raw();

  async function deliver(way: typeof shareLink): Promise<void> {
    last = { link, outcome: await way(link, text) };
  }
</script>

<div class="ways">
  <Button icon={copy} {tone} onclick={() => deliver(copyText)}>{t('copyLink')}</Button>
  {#if 'share' in navigator}
    <Button isSkippedByScanning icon={share} onclick={() => deliver(shareLink)}>
      {t('sendLink')}
    </Button>
  {/if}
</div>
<div class="shown">
  <CopyField {label} text={link} outcome={last?.link === link ? last.outcome : undefined} />
</div>

<style>
  .ways {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6em;
  }
  .ways > :global(*) {
    flex: auto;
  }
  .shown {
    margin-block-end: -0.5em;
  }
</style>
