<!-- @component The buttons that reset the current player's records and that remove a player. -->
<script lang="ts">
  import Banner from '$lib/ui/Banner.svelte';
  import Button from '$lib/ui/Button.svelte';
  import ConfirmDialog from '$lib/ui/ConfirmDialog.svelte';
  import LiveRegion from '$lib/ui/LiveRegion.svelte';
  import { bin } from '$lib/ui/icons';
  import { isHydrated, focusHeading } from '$lib/ui/page.svelte';
  import { players } from '$lib/features/players/players.svelte';
  import { getPlayerName } from '$lib/features/players/appearance.svelte';
  import { local } from '$lib/features/players/stores';
  import { deletePlayerItems } from './playerData';
  import PlayerSummary from './PlayerSummary.svelte';
  import { readStickers } from '$lib/features/album/album';
  import type { Player } from '$lib/features/players/roster';
  import { useTexts } from '$lib/i18n/context';
  import { settingsTexts } from '$messages/settings';

  const t = useTexts(settingsTexts);
  const hasSeveralPlayers = $derived(isHydrated() && players.roster.players.length > 1);

  let question: { action: 'reset' | 'remove'; player: Player } | undefined = $state.raw();
  let outcome: 'resetDone' | 'notDeleted' | undefined = $state();

  async function confirm(): Promise<void> {
    const { action, player } = question!;
    outcome = undefined;
    const scope = action === 'reset' ? 'results' : 'all';
    // A player stays listed until their data is gone, so that the user can try again.
    if (!(await deletePlayerItems(local.withOwner(player.id), scope))) outcome = 'notDeleted';
    else if (action === 'reset') outcome = 'resetDone';
    else if (players.remove(player.id)) focusHeading();
    else outcome = 'notDeleted';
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
{#if outcome === 'notDeleted'}<Banner isAlert>{t(outcome)}</Banner>{/if}
<LiveRegion text={outcome === 'resetDone' ? t(outcome) : ''} />

<!-- Another tab may remove a player while the question is open. -->
{#if question && (question.action === 'reset' || hasSeveralPlayers)}
  {const { action, player } = $derived(question)}
  {const name = $derived(getPlayerName(player))}
  <ConfirmDialog
    title={t(`${action}Question`, { name })}
    confirmLabel={t(`${action}Confirm`)}
    onconfirm={confirm}
    onclose={() => (question = undefined)}
  >
    {#if hasSeveralPlayers}
      {const stickers = $derived(readStickers(local.withOwner(player.id)))}
      <PlayerSummary {name} picture={player.picture} {stickers} />
    {/if}
    <p>
      {t(`${action}Means`)}
      {#if action === 'reset' && hasSeveralPlayers}{t('onlyFor', { name })}{/if}
    </p>
  </ConfirmDialog>
{/if}
