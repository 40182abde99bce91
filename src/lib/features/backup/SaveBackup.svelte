<script lang="ts">
  import type { Snippet } from 'svelte';
  import { backupTexts } from '$messages/backup';
  import Banner from '$lib/ui/Banner.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { download } from '$lib/ui/icons';
  import { scripts } from '$lib/ui/live.svelte';
  import { saveFile } from '$lib/ui/share';
  import { Database } from '$lib/storage/database';
  import { DeckStore } from '$lib/features/my-decks/deckStore';
  import { LocalStore } from '$lib/storage/localStore';
  import { useTexts } from '$lib/i18n/context';
  import { translator } from '$lib/i18n/language.svelte';
  import { local, reportTrouble } from '$lib/features/players/stores';
  import { gatherItems, makeBackup, type Gaps } from './make';

  /** `children` stand beside the button. */
  let { children }: { children: Snippet } = $props();

  const t = useTexts(backupTexts);

  let status: 'backingUp' | 'backupSaved' | undefined = $state();
  let warnings: string[] = $state.raw([]);

  /** `local` tells of each trouble only once, so a store of its own has a look. */
  async function lacksProgress(): Promise<boolean> {
    let isTroubled = false;
    const report = (): boolean => (isTroubled = true);
    await gatherItems(new LocalStore(() => localStorage, report), new Database(report));
    return isTroubled;
  }

  function warningsOf({ lacksAllDecks, unreadDecks, damagedDecks }: Gaps): string[] {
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
      const progressWarnings = (await lacksProgress()) ? [t('progressLeftOut')] : [];
      const { file, gaps } = await makeBackup(local, new DeckStore(reportTrouble));
      saveFile(`memory-match-backup-${new Date().toLocaleDateString('sv')}`, 'json', file);
      warnings = [...warningsOf(gaps), ...progressWarnings];
    } catch {
      warnings = [t('backupFailed')];
    }
    status = warnings.length ? undefined : 'backupSaved';
  }
</script>

<div class="row">
  <Button
    icon={download}
    needsHelper
    disabled={!scripts.areLive || status === 'backingUp'}
    onclick={save}
  >
    {t('saveBackup')}
  </Button>
  {@render children()}
</div>
{#each warnings as warning (warning)}<Banner isAlert>{warning}</Banner>{/each}
<p aria-live="polite" class={{ unseen: !status }}>{status ? t(status) : ''}</p>
