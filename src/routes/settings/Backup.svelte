<script lang="ts">
  import { settingsTexts } from '$lib/i18n/settings';
  import { useApp } from '$lib/site/app.svelte';
  import Banner from '$lib/site/Banner.svelte';
  import FilePicker from '$lib/site/FilePicker.svelte';
  import { saveJson } from '$lib/site/handOver';
  import { Library } from '$lib/storage/library';
  import Button from '$lib/ui/Button.svelte';
  import { download, upload } from '$lib/ui/icons';
  import {
    backupText,
    readBackup,
    restoreBackup,
    type BackupFault,
    type Added,
  } from './backupFile';

  let { onrestored }: { onrestored: () => unknown } = $props();

  const app = useApp();
  const t = app.texts(settingsTexts);
  const library = new Library(app.report);

  let added: Added | undefined = $state();
  let failure: { fault: BackupFault; file: string } | undefined = $state();

  async function save(): Promise<void> {
    const day = new Date().toLocaleDateString('sv');
    saveJson(`memory-match-backup-${day}`, await backupText(app.shelf, library));
  }

  async function restore([file]: File[]): Promise<void> {
    added = failure = undefined;
    const reading = await readBackup(file);
    const outcome = 'fault' in reading ? reading : await restoreBackup(reading, app.shelf, library);
    if ('fault' in outcome) {
      failure = { ...outcome, file: file.name };
      return;
    }
    added = outcome;
    app.readSettings();
    onrestored();
  }
</script>

<section class="stack">
  <h2>{t('backup')}</h2>
  <p class="note">{t('backupMeans')}</p>
  <div class="row">
    <Button icon={download} disabled={!app.isLive} onclick={save}>{t('saveBackup')}</Button>
    <FilePicker icon={upload} accept=".json,application/json" onpick={restore}>
      {t('restore')}
    </FilePicker>
  </div>
  {#if failure}<Banner isAlert>{t(failure.fault, failure)}</Banner>{/if}
  <p aria-live="polite">{added ? t('restored', { ...added }) : ''}</p>
</section>
