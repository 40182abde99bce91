<!-- @component The buttons that reset the current player's records and that remove a player. -->
<script lang="ts">
  import Button from '$lib/ui/Button.svelte';
  import ConfirmDialog from '$lib/ui/ConfirmDialog.svelte';
  import LiveRegion from '$lib/ui/LiveRegion.svelte';
  import { bin } from '$lib/ui/icons';
  import { isHydrated, focusHeading } from '$lib/ui/page.svelte';
  import { players } from '$lib/features/players/players.svelte';
  import { getPlayerName } from '$lib/features/players/appearance.svelte';
  import { local } from '$lib/features/players/stores';
  import { deletePlayerItems } from './playerData';
  import type { Player } from '$lib/features/players/roster';
  import { useTexts } from '$lib/i18n/context';
  import { settingsTexts } from '$messages/settings';

  const t = useTexts(settingsTexts);
  const hasSeveralPlayers = $derived(isHydrated() && players.roster.players.length > 1);

  let question: { action: 'reset' | 'remove'; player: Player } | undefined = $state.raw();
  let isReset = $state(false);

  async function confirm(): Promise<void> {
    const { action, player } = question!;
    const store = local.withOwner(player.id);
    if (action === 'reset') {
      isReset = await deletePlayerItems(store, 'results');
    } else {
      if (players.remove(player.id)) await deletePlayerItems(store, 'all');
      focusHeading();
    }
  }
</script>

<div class="row">
  <Button
    icon={bin}
    disabled={!isHydrated()}
    onclick={() => (question = { action: 'reset', player: players.current })}
  >
    {t('reset')}
  </Button>
  {#each hasSeveralPlayers ? players.roster.players : [] as player (player.id)}
    <Button icon={bin} onclick={() => (question = { action: 'remove', player })}>
      {t('remove', { name: getPlayerName(player) })}
    </Button>
  {/each}
</div>
<LiveRegion text={isReset ? t('resetDone') : ''} />

{#if question}
  {const { action, player } = $derived(question)}
  {const name = $derived(getPlayerName(player))}
  <ConfirmDialog
    title={t(`${action}Question`, { name })}
    confirmLabel={t(`${action}Confirm`)}
    onconfirm={confirm}
    onclose={() => (question = undefined)}
  >
    <p>
      {t(`${action}Means`)}
      {#if action === 'reset' && hasSeveralPlayers}{t('onlyFor', { name })}{/if}
    </p>
  </ConfirmDialog>
{/if}
