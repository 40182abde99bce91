<!-- @component Asks whether each player in a backup is added or joined to a player on this device. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { commonTexts } from '$messages/common';
  import { settingsTexts } from '$messages/settings';
  import { readStickers } from '$lib/features/album/album';
  import { getPlayerName, listPlayerNames } from '$lib/features/players/appearance.svelte';
  import { players } from '$lib/features/players/players.svelte';
  import { findPlayer } from '$lib/features/players/roster';
  import { local } from '$lib/features/players/stores';
  import { useTexts } from '$lib/i18n/context';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { upload } from '$lib/ui/icons';
  import Select from '$lib/ui/Select.svelte';
  import type { Backup } from './file';
  import { getBackupStickers, suggestTargets, type JoinTargets } from './matchPlayers';
  import PlayerSummary from './PlayerSummary.svelte';

  interface Props {
    restored: Backup['players'];
    onconfirm: (targets: JoinTargets) => void;
    onclose: () => void;
  }

  let { restored, onconfirm, onclose }: Props = $props();

  const t = useTexts(settingsTexts, commonTexts);
  const names = $derived(listPlayerNames(restored));
  const ownIds = $derived(players.roster.players.map(({ id }) => id));

  let chosen = $state.raw(untrack(() => suggestTargets(restored, local)));
  /** Another tab may remove a chosen player while the dialog is open. */
  const targets = $derived(chosen.map((id) => findPlayer(players.roster, id)?.id));

  /** Two players of one backup are two people, so only one of them can join a player here. */
  function choose(index: number, id: string | undefined): void {
    chosen = targets.map((other) => (other === id ? undefined : other)).with(index, id);
  }

  function formatTarget(id: string | undefined): string {
    const player = findPlayer(players.roster, id);
    if (!player) return t('addAsNew');
    const count = Object.keys(readStickers(local.withOwner(player.id))).length;
    return t('joinWith', { name: getPlayerName(player), stickers: t('stickerCount', { count }) });
  }
</script>

<Dialog title={t('backupPlayers')} {onclose}>
  {#snippet children(close)}
    <p class="note">{t('joinMeans')}</p>
    {#each restored as player, index (index)}
      <PlayerSummary
        name={names[index]}
        picture={player.picture}
        stickers={getBackupStickers(player)}
      />
      <Select
        label={names[index]}
        isLabelHidden
        options={[undefined, ...ownIds]}
        value={targets[index]}
        getLabel={formatTarget}
        onchange={(id) => choose(index, id)}
      />
    {/each}
    <div class="row">
      <Button onclick={close}>{t('cancel')}</Button>
      <Button
        icon={upload}
        tone="primary"
        onclick={() => {
          onconfirm(targets);
          close();
        }}
      >
        {t('restoreConfirm')}
      </Button>
    </div>
  {/snippet}
</Dialog>
