<script lang="ts">
  import { settingsTexts } from '$messages/settings';
  import Dialog from '$lib/components/Dialog.svelte';
  import { Belongings } from '$lib/storage/belongings';
  import { Database } from '$lib/storage/database';
  import Button from '$lib/components/Button.svelte';
  import { bin } from '$lib/components/icons';
  import { commonTexts } from '$messages/common';
  import { useTexts } from '$lib/text/context';
  import { scripts } from '$lib/components/live.svelte';
  import { players } from '$lib/site/shell/players.svelte';
  import { local, reportTrouble } from '$lib/site/shell/stores';

  const t = useTexts(settingsTexts, commonTexts);
  const id = $props.id();

  let isAsking = $state(false);
  let isDone = $state(false);

  async function reset(close: () => void): Promise<void> {
    const belongings = new Belongings(local, new Database(reportTrouble), players.current.id);
    isDone = await belongings.erase(({ isResult }) => isResult);
    close();
  }
</script>

<section class="stack">
  <h2>{t('records')}</h2>
  <div class="row">
    <Button icon={bin} tone="danger" disabled={!scripts.areLive} onclick={() => (isAsking = true)}>
      {t('reset')}
    </Button>
  </div>
  <p aria-live="polite">{isDone ? t('resetDone') : ''}</p>
</section>

{#if isAsking}
  <Dialog title={t('resetQuestion')} describedBy={id} onclose={() => (isAsking = false)}>
    {#snippet children(close)}
      <p {id}>{t('resetMeans')}</p>
      <div class="row">
        <Button onclick={close}>{t('cancel')}</Button>
        <Button icon={bin} tone="danger" onclick={() => reset(close)}>{t('resetConfirm')}</Button>
      </div>
    {/snippet}
  </Dialog>
{/if}
