<script lang="ts">
  import { settingsTexts } from '$messages/settings';
  import { readBackup, type BackupFault } from '$lib/site/backup/file';
  import { restoreBackup, type Added, type RestoreFault } from '$lib/site/backup/restore';
  import SaveBackup from '$lib/site/backup/SaveBackup.svelte';
  import { keepPictures } from '$lib/site/decks/libraryPictures';
  import { players } from '$lib/site/shell/players.svelte';
  import { local, reportTrouble } from '$lib/site/shell/stores';
  import Banner from '$lib/components/Banner.svelte';
  import FilePicker from '$lib/components/FilePicker.svelte';
  import { upload } from '$lib/components/icons';
  import { DeckStore } from '$lib/storage/deckStore';
  import { useTexts } from '$lib/text/context';

  let { onrestored }: { onrestored: () => unknown } = $props();

  const t = useTexts(settingsTexts);
  const deckStore = new DeckStore(reportTrouble);

  let isRestoring = $state(false);
  let added: Added | undefined = $state();
  let failure: (({ fault: BackupFault } | RestoreFault) & { file: string }) | undefined = $state();

  async function restore([file]: File[]): Promise<void> {
    added = failure = undefined;
    isRestoring = true;
    const reading = await readBackup(file);
    const outcome = 'fault' in reading ? reading : await restoreBackup(reading, local, deckStore);
    isRestoring = false;
    if ('fault' in outcome) {
      failure = { ...outcome, file: file.name };
      return;
    }
    added = outcome;
    if ('decks' in reading) void keepPictures(reading.decks);
    players.settle();
    onrestored();
  }
</script>

<h2>{t('backup')}</h2>
<p class="note">{t('backupMeans')}</p>
<SaveBackup>
  <FilePicker icon={upload} accept=".json,application/json" onpick={restore}>
    {t('restore')}
  </FilePicker>
</SaveBackup>
{#if failure}<Banner isAlert>{t(failure.fault, failure)}</Banner>{/if}
<p aria-live="polite" class={{ unseen: !isRestoring && !added }}>
  {isRestoring ? t('restoring') : added ? t('restored', { ...added }) : ''}
</p>
