<script lang="ts">
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { bin } from '$lib/ui/icons';
  import { scripts } from '$lib/ui/live.svelte';
  import { removePlayer } from '$lib/features/players/manage';
  import { nameOf } from '$lib/features/players/names';
  import { focusHeading } from '$lib/ui/focus';
  import { players } from '$lib/features/players/players.svelte';
  import { local, reportTrouble } from '$lib/features/players/stores';
  import { PlayerData } from './playerData';
  import { Database } from '$lib/storage/database';
  import type { NamedPlayer } from '$lib/features/players/roster';
  import { useTexts } from '$lib/i18n/context';
  import { commonTexts } from '$messages/common';
  import { settingsTexts } from '$messages/settings';

  const t = useTexts(settingsTexts, commonTexts);
  const id = $props.id();
  const areSeveral = $derived(scripts.areLive && players.roster.players.length > 1);

  let asking: { action: 'reset' | 'remove'; player: NamedPlayer } | undefined = $state.raw();
  let isReset = $state(false);

  async function confirm(close: () => void): Promise<void> {
    const { action, player } = asking!;
    close();
    if (action === 'reset') {
      const belongings = new PlayerData(local, new Database(reportTrouble), player.id);
      isReset = await belongings.erase(({ isResult }) => isResult);
    } else {
      await removePlayer(player.id);
      focusHeading();
    }
  }
</script>

<div class="row">
  <Button
    icon={bin}
    disabled={!scripts.areLive}
    onclick={() => (asking = { action: 'reset', player: players.current })}
  >
    {t('reset')}
  </Button>
  {#each areSeveral ? players.roster.players : [] as player (player.id)}
    <Button icon={bin} onclick={() => (asking = { action: 'remove', player })}>
      {t('remove', { name: nameOf(player) })}
    </Button>
  {/each}
</div>
<p aria-live="polite" class={{ unseen: !isReset }}>{isReset ? t('resetDone') : ''}</p>

{#if asking}
  {const { action, player } = $derived(asking)}
  {const name = $derived(nameOf(player))}
  <Dialog
    title={t(`${action}Question`, { name })}
    describedBy={id}
    onclose={() => (asking = undefined)}
  >
    {#snippet children(close)}
      <p {id}>
        {t(`${action}Means`)}
        {#if action === 'reset' && areSeveral}{t('onlyFor', { name })}{/if}
      </p>
      <div class="row">
        <Button onclick={close}>{t('cancel')}</Button>
        <Button icon={bin} tone="danger" onclick={() => confirm(close)}>
          {t(`${action}Confirm`)}
        </Button>
      </div>
    {/snippet}
  </Dialog>
{/if}
