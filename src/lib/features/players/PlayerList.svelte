<script lang="ts">
  import { playersTexts } from '$messages/players';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { pencil, plus } from '$lib/ui/icons';
  import Tick from '$lib/ui/Tick.svelte';
  import UserText from '$lib/ui/UserText.svelte';
  import { MAX_PLAYERS } from './roster';
  import { settingsFormat } from './settingsFormat';
  import { useTexts } from '$lib/i18n/context';
  import { players } from './players.svelte';
  import { settings } from './settings.svelte';
  import { local } from './stores';
  import { addPlayer, changeOwn, type Likeness } from './manage';
  import { nameOf } from './names';
  import { pictureUrl } from './pictures.svelte';
  import PlayerForm from './PlayerForm.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const t = useTexts(playersTexts);
  const isFull = $derived(players.roster.players.length >= MAX_PLAYERS);

  let form: 'add' | 'change' | undefined = $state();

  /** As any other player, a switch could not come back. */
  const scansAlike = (id: string): boolean =>
    local.of(id).read(settingsFormat)?.scanning === settings.current.scanning;

  function save(likeness: Likeness): void {
    if (form === 'add') addPlayer(likeness);
    else changeOwn(likeness);
  }
</script>

<Dialog title={t(form ?? 'list')} {onclose}>
  {#snippet children(close)}
    {#if form === 'change' || (form && !isFull)}
      <PlayerForm
        player={form === 'change' ? players.current : undefined}
        ondone={(likeness) => {
          save(likeness);
          close();
        }}
      />
    {:else}
      <div class="players">
        {#each players.roster.players as player (player.id)}
          {const isCurrent = $derived(player.id === players.current.id)}
          <button
            type="button"
            data-player={player.id}
            data-unscanned={scansAlike(player.id) ? undefined : ''}
            aria-current={isCurrent || undefined}
            onclick={() => {
              close();
              players.switchTo(player.id);
            }}
          >
            <img src={pictureUrl(player.picture)} alt="" />
            <UserText text={nameOf(player)} />
            {#if isCurrent}<Tick />{/if}
          </button>
        {/each}
      </div>
      {#if isFull}
        <p class="note">{t('full')}</p>
      {:else}
        <Button icon={plus} needsHelper onclick={() => (form = 'add')}>{t('add')}</Button>
      {/if}
      <Button icon={pencil} needsHelper onclick={() => (form = 'change')}>{t('change')}</Button>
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
    border: 1px solid transparent;
    border-radius: 18px;
    background: var(--paper);
    box-shadow: 0 3px 0 var(--edge);
    color: inherit;
    font: inherit;
    line-height: 1.15;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  [aria-current] {
    box-shadow: 0 0 0 3px var(--brand);
  }
  button:focus-visible {
    outline: 3px solid var(--ink);
    outline-offset: 4px;
  }
  img {
    width: 3.6em;
    height: 3.6em;
    margin-bottom: 0.15em;
    padding: 0.15em;
    border-radius: 25%;
    background: #fff;
  }
</style>
