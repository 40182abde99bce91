<script lang="ts">
  import { playersTexts } from '$messages/players';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { pencil, plus } from '$lib/ui/icons';
  import CheckBadge from '$lib/ui/CheckBadge.svelte';
  import UserText from '$lib/ui/UserText.svelte';
  import { MAX_PLAYERS } from './roster';
  import { settingsFormat } from './settingsFormat';
  import { useTexts } from '$lib/i18n/context';
  import { players } from './players.svelte';
  import { settings } from './settings.svelte';
  import { local } from './stores';
  import { getPlayerName, getStickerUrl } from './appearance.svelte';
  import PlayerForm from './PlayerForm.svelte';

  interface Props {
    /** The ids of the current player's stickers. */
    stickers: string[];
    /** Returns whether the current player has started any game. */
    hasPlayed: () => boolean;
    onclose: () => void;
  }

  let { stickers, hasPlayed, onclose }: Props = $props();

  const t = useTexts(playersTexts);
  const isFull = $derived(players.roster.players.length >= MAX_PLAYERS);

  /** A device starts with one unnamed player. If nobody has used it, a new player takes its place. */
  const isPlaceholder = (): boolean =>
    players.roster.players.length === 1 && !players.current.name && !hasPlayed();

  let form: 'add' | 'change' | undefined = $state();

  /**
   * Switch scanning skips players with another scan mode, because someone who plays by switch could
   * not return to their own player afterwards.
   */
  const hasSameScanMode = (id: string): boolean =>
    local.withOwner(id).read(settingsFormat)?.scanning === settings.current.scanning;
</script>

<Dialog title={t(form ?? 'list')} {onclose}>
  {#snippet children(close)}
    {#if form === 'change' || (form && !isFull)}
      <PlayerForm
        player={form === 'change' ? players.current : undefined}
        {stickers}
        replacesCurrent={isPlaceholder()}
        onsaved={close}
      />
    {:else}
      <div class="players">
        {#each players.roster.players as player (player.id)}
          {const isCurrent = $derived(player.id === players.current.id)}
          <button
            type="button"
            class="raised wrap-anywhere"
            data-player={player.id}
            data-unscanned={hasSameScanMode(player.id) ? undefined : ''}
            aria-current={isCurrent || undefined}
            onclick={() => {
              close();
              players.switchTo(player.id);
            }}
          >
            <img class="player-picture" src={getStickerUrl(player.picture)} alt="" />
            <UserText text={getPlayerName(player)} />
            {#if isCurrent}<CheckBadge />{/if}
          </button>
        {/each}
      </div>
      {#if isFull}
        <p class="note">{t('full')}</p>
      {:else}
        <Button icon={plus} isSkippedByScanning onclick={() => (form = 'add')}>{t('add')}</Button>
      {/if}
      <Button icon={pencil} isSkippedByScanning onclick={() => (form = 'change')}>
        {t('change')}
      </Button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .players {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(4.8em, 100%), 1fr));
    gap: 0.6em;
    margin-block: 0.4em;
  }
  button {
    position: relative;
    display: grid;
    align-content: start;
    justify-items: center;
    padding: 0.4em 0.2em;
    border-radius: 18px;
  }
  [aria-current] {
    box-shadow: 0 0 0 3px var(--brand);
  }
  button:focus-visible {
    outline-offset: 4px;
  }
  img {
    width: 3.6em;
    margin-bottom: 0.15em;
  }
</style>
