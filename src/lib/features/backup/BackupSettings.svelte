<script lang="ts">
  import { settingsTexts } from '$messages/settings';
  import { readBackup } from './file';
  import { restoreBackup, type BackupError, type RestoredCounts } from './restore';
  import SaveBackup from './SaveBackup.svelte';
  import { cacheDeckPictures } from '$lib/decks/loadLibrary';
  import { players } from '$lib/features/players/players.svelte';
  import { local } from '$lib/features/players/stores';
  import Banner from '$lib/ui/Banner.svelte';
  import FilePicker from '$lib/ui/FilePicker.svelte';
  import { upload } from '$lib/ui/icons';
  import LiveRegion from '$lib/ui/LiveRegion.svelte';
  import { useTexts } from '$lib/i18n/context';

  const t = useTexts(settingsTexts);

  let isRestoring = $state(false);
  let added: RestoredCounts | undefined = $state();
  let failure: (BackupError & { file: string }) | undefined = $state();

  async function restore([file]: File[]): Promise<void> {
    added = failure = undefined;
    isRestoring = true;
    const backup = await readBackup(file);
    const outcome = 'error' in backup ? backup : await restoreBackup(backup, local);
    isRestoring = false;
    if ('error' in outcome) {
      failure = { ...outcome, file: file.name };
      return;
    }
    added = outcome;
    if ('decks' in backup) void cacheDeckPictures(backup.decks);
    players.reload();
  }
</script>

<h2>{t('backup')}</h2>
<p class="note">{t('backupMeans')}</p>
<SaveBackup>
  <FilePicker icon={upload} accept=".json,application/json" onpick={restore}>
    {t('restore')}
  </FilePicker>
</SaveBackup>
{#if failure}<Banner isAlert>{t(failure.error, failure)}</Banner>{/if}
<LiveRegion text={isRestoring ? t('restoring') : added && t('restored', { ...added })} />
