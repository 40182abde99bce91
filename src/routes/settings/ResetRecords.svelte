<script lang="ts">
  import { settingsTexts } from '$messages/settings';
  import Dialog from '$lib/components/Dialog.svelte';
  import { historyFormat } from '$lib/storage/history';
  import { dailyFormat } from '$lib/storage/daily';
  import { learningFormat } from '$lib/storage/learning';
  import type { LocalFormat } from '$lib/storage/localStore';
  import { recordsFormat } from '$lib/storage/records';
  import Button from '$lib/components/Button.svelte';
  import { bin } from '$lib/components/icons';
  import { commonTexts } from '$messages/common';
  import { useTexts } from '$lib/text/context';
  import { scripts } from '$lib/components/live.svelte';
  import { local } from '$lib/site/shell/stores';

  const RESULTS: LocalFormat<object>[] = [
    recordsFormat,
    historyFormat,
    dailyFormat,
    learningFormat,
  ];

  const t = useTexts(settingsTexts, commonTexts);
  const id = $props.id();

  let isAsking = $state(false);
  let isDone = $state(false);

  function reset(close: () => void): void {
    isDone = RESULTS.map((format) => local.write(format, undefined)).every(Boolean);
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
