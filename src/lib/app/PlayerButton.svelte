<!-- @component Shows the current player, and opens the list of players. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { menuTexts } from '$messages/menu';
  import Button from '$lib/ui/Button.svelte';
  import { isHydrated } from '$lib/ui/page.svelte';
  import UserText from '$lib/ui/UserText.svelte';
  import { useTexts } from '$lib/i18n/context';
  import { readStickers } from '$lib/features/album/album';
  import { readHistory } from '$lib/features/progress/history';
  import { readRecords } from '$lib/features/progress/records';
  import { gameStore } from './game/savedGames';
  import PlayerList from '$lib/features/players/PlayerList.svelte';
  import { local } from '$lib/features/players/stores';
  import { players } from '$lib/features/players/players.svelte';
  import { getPlayerName, getStickerUrl } from '$lib/features/players/appearance.svelte';

  const t = useTexts(menuTexts);
  const name = $derived(getPlayerName(players.current));

  let isOpen = $state(false);

  /** Every win earns a sticker, but results from before the album existed have none. */
  function hasPlayed(): boolean {
    const { unfinished, finished } = gameStore.readAll();
    const results = [readStickers(local), readRecords(local), readHistory(local).played];
    return [unfinished, finished, ...results].some((items) => Object.keys(items).length > 0);
  }

  /** Switching players renders the page again, so the button must be looked up in the document. */
  async function close(): Promise<void> {
    isOpen = false;
    await tick();
    document.querySelector<HTMLElement>('#player button')?.focus();
  }
</script>

<div id="player">
  {#if isHydrated()}
    <Button label={t('player', { name })} onclick={() => (isOpen = true)}>
      <span class="label single-row">
        <img src={getStickerUrl(players.current.picture)} alt="" />
        <span class="name truncate"><UserText text={name} /></span>
      </span>
    </Button>
  {/if}
</div>
{#if isOpen}
  <PlayerList stickers={Object.keys(readStickers(local))} {hasPlayed} onclose={close} />
{/if}

<style>
  /* The width is fixed, so that the header does not move when the name appears. */
  #player {
    display: flex;
    justify-content: end;
    width: 9em;
  }
  .label {
    gap: 0.2em;
    max-width: 8em;
  }
  img {
    width: 1.7em;
    height: 1.7em;
  }
  .name {
    font-size: 0.85em;
  }
  @media (max-width: 30rem) {
    #player {
      width: auto;
      min-width: 44px;
    }
    .name {
      display: none;
    }
  }
</style>
