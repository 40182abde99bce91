<script lang="ts">
  import { settingsTexts } from '$messages/settings';
  import { readBackup, type BackupFault } from './file';
  import { restoreBackup, type Added, type RestoreFault } from './restore';
  import SaveBackup from './SaveBackup.svelte';
  import { keepPictures } from '$lib/decks/libraryPictures';
  import { players } from '$lib/features/players/players.svelte';
  import { local, reportTrouble } from '$lib/features/players/stores';
  import Banner from '$lib/ui/Banner.svelte';
  import FilePicker from '$lib/ui/FilePicker.svelte';
  import { upload } from '$lib/ui/icons';
  import { DeckStore } from '$lib/features/my-decks/deckStore';
  import { useTexts } from '$lib/i18n/context';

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
