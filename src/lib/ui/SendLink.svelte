<script lang="ts">
  import { classroomTexts } from '$messages/classroom';
  import { useTexts } from '../i18n/context';
  import Button from './Button.svelte';
  import CopyField from './CopyField.svelte';
  import { copy, share } from './icons';
  import { copyText, shareLink, type ShareOutcome } from './share';

  interface Props {
    link: string;
    /** The accessible name of the field that shows the link. */
    label: string;
    /** The message that is shared together with the link. */
    text: string;
    tone?: 'primary' | 'plain';
  }

  let { link, label, text, tone }: Props = $props();

  const t = useTexts(classroomTexts);

  let lastAction: { link: string; outcome?: ShareOutcome } | undefined = $state.raw();

  async function run(action: typeof shareLink): Promise<void> {
    lastAction = { link, outcome: await action(link, text) };
  }
</script>

<div class="row fill">
  <Button icon={copy} {tone} onclick={() => run(copyText)}>{t('copyLink')}</Button>
  {#if 'share' in navigator}
    <Button isSkippedByScanning icon={share} onclick={() => run(shareLink)}>
      {t('sendLink')}
    </Button>
  {/if}
</div>
<div class="link-field">
  <CopyField
    {label}
    text={link}
    outcome={lastAction?.link === link ? lastAction.outcome : undefined}
  />
</div>

<style>
  .row {
    align-items: stretch;
  }
  .link-field {
    margin-block-end: -0.5em;
  }
</style>
