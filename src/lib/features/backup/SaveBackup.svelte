<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { backupTexts } from '$messages/backup';
  import Banner from '$lib/ui/Banner.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { download } from '$lib/ui/icons';
  import { isHydrated } from '$lib/ui/page.svelte';
  import { downloadFile } from '$lib/ui/share';
  import LiveRegion from '$lib/ui/LiveRegion.svelte';
  import Switch from '$lib/ui/Switch.svelte';
  import { LocalStore } from '$lib/storage/localStore';
  import { useTexts } from '$lib/i18n/context';
  import { translator } from '$lib/i18n/siteTranslator.svelte';
  import { local } from '$lib/features/players/stores';
  import { readAllItems, createBackup, hasPupilData, type BackupGaps } from './create';

  /** `children` are rendered beside the button. */
  let { children }: { children: Snippet } = $props();

  const t = useTexts(backupTexts);

  let status: 'backingUp' | 'backupSaved' | undefined = $state();
  let warnings: string[] = $state.raw([]);
  let hasPupils = $state(false);
  let omitPupils = $state(false);

  /** Reads all items through a separate store, because `local` reports each kind of error only once. */
  async function hasUnreadableItems(): Promise<boolean> {
    let hasError = false;
    const report = (): boolean => (hasError = true);
    await readAllItems(new LocalStore(() => localStorage, report));
    return hasError;
  }

  function formatWarnings({ lacksAllDecks, unreadDecks, damagedDecks }: BackupGaps): string[] {
    const names = new Intl.ListFormat(translator.language).format(damagedDecks);
    return [
      lacksAllDecks ? t('noDecksRead') : '',
      unreadDecks ? t('decksLeftOut', { count: unreadDecks }) : '',
      names ? t('decksDamaged', { names }) : '',
    ].filter(Boolean);
  }

  async function save(): Promise<void> {
    status = 'backingUp';
    warnings = [];
    try {
      const progressWarnings = (await hasUnreadableItems()) ? [t('progressLeftOut')] : [];
      const { file, gaps } = await createBackup(local, { omitPupils });
      downloadFile(`memory-match-backup-${new Date().toLocaleDateString('sv')}`, 'json', file);
      warnings = [...formatWarnings(gaps), ...progressWarnings];
    } catch {
      warnings = [t('backupFailed')];
    }
    status = warnings.length ? undefined : 'backupSaved';
  }

  onMount(async () => {
    // Storage errors are reported only when a backup is made.
    const silentStore = new LocalStore(() => localStorage);
    hasPupils = await hasPupilData(silentStore).catch(() => false);
  });
</script>

{#if hasPupils}
  <Switch
    label={t('leavePupilsOut')}
    note={t('holdsPupils')}
    checked={omitPupils}
    onchange={(isOn) => (omitPupils = isOn)}
  />
{/if}
<div class="row">
  <Button
    icon={download}
    isSkippedByScanning
    disabled={!isHydrated() || status === 'backingUp'}
    onclick={save}
  >
    {t('saveBackup')}
  </Button>
  {@render children()}
</div>
{#each warnings as warning (warning)}<Banner isAlert>{warning}</Banner>{/each}
<LiveRegion text={status && t(status)} />
