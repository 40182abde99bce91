<script lang="ts">
  import { settingsTexts } from '$messages/settings';
  import { readBackup, type Backup } from './file';
  import type { JoinTargets } from './matchPlayers';
  import { restoreBackup, type BackupError, type Restored } from './restore';
  import RestoreDialog from './RestoreDialog.svelte';
  import SaveBackup from './SaveBackup.svelte';
  import { cacheDeckPictures } from '$lib/decks/loadLibrary';
  import { players } from '$lib/features/players/players.svelte';
  import { local } from '$lib/features/players/stores';
  import { ignoreSecondTap } from '$lib/game/doubleTap';
  import Banner from '$lib/ui/Banner.svelte';
  import Button from '$lib/ui/Button.svelte';
  import FilePicker from '$lib/ui/FilePicker.svelte';
  import { undo as undoIcon, upload } from '$lib/ui/icons';
  import LiveRegion from '$lib/ui/LiveRegion.svelte';
  import { focusHeading } from '$lib/ui/page.svelte';
  import { useTexts } from '$lib/i18n/context';

  const t = useTexts(settingsTexts);

  /** The backup that waits for the user's confirmation. */
  let backup: Backup | undefined = $state.raw();
  let status: 'restoring' | 'restoreUndone' | undefined = $state();
  let restored: Restored | undefined = $state.raw();
  let failure: BackupError | { error: 'notUndone' } | undefined = $state.raw();
  let fileName = $state('');
  let heading: HTMLElement | undefined;

  async function open([file]: File[]): Promise<void> {
    restored = failure = undefined;
    status = 'restoring';
    fileName = file.name;
    const result = await readBackup(file);
    status = undefined;
    // Inside a closed group of settings, the dialog would be invisible and yet block the page.
    heading?.closest('details')?.setAttribute('open', '');
    if ('error' in result) failure = result;
    else backup = result;
  }

  async function restore(confirmed: Backup, targets: JoinTargets): Promise<void> {
    // The dialog closes, so a double tap would also press what lies under its button.
    addEventListener('click', ignoreSecondTap, { capture: true, once: true });
    status = 'restoring';
    const outcome = await restoreBackup(confirmed, targets, local);
    status = undefined;
    players.reload();
    if ('error' in outcome) {
      failure = outcome;
      return;
    }
    restored = outcome;
    void cacheDeckPictures(confirmed.decks);
  }

  async function undoRestore(): Promise<void> {
    const { undo } = restored!;
    focusHeading();
    restored = undefined;
    if (await undo()) status = 'restoreUndone';
    else failure = { error: 'notUndone' };
    players.reload();
  }
</script>

<h2 bind:this={heading}>{t('backup')}</h2>
<p class="note">{t('backupMeans')}</p>
<SaveBackup>
  <FilePicker icon={upload} accept=".json,application/json" onpick={open}>
    {t('restore')}
  </FilePicker>
</SaveBackup>
{#if failure}<Banner isAlert>{t(failure.error, { ...failure, file: fileName })}</Banner>{/if}
<LiveRegion
  text={restored
    ? t('restored', { games: restored.games, decks: restored.decks })
    : status && t(status)}
/>
{#if restored}
  <div class="row"><Button icon={undoIcon} onclick={undoRestore}>{t('undo')}</Button></div>
{/if}
{#if backup}
  <RestoreDialog
    restored={backup.players}
    onconfirm={(targets) => restore(backup!, targets)}
    onclose={() => (backup = undefined)}
  />
{/if}
