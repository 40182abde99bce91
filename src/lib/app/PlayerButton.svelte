<!-- @component Shows the current player, and opens the list of players. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { menuTexts } from '$messages/menu';
  import Button from '$lib/ui/Button.svelte';
  import { isHydrated } from '$lib/ui/page.svelte';
  import UserText from '$lib/ui/UserText.svelte';
  import { useTexts } from '$lib/i18n/context';
  import { readStickers } from '$lib/features/album/album';
  import PlayerList from '$lib/features/players/PlayerList.svelte';
  import { local } from '$lib/features/players/stores';
  import { players } from '$lib/features/players/players.svelte';
  import { getPlayerName, getStickerUrl } from '$lib/features/players/appearance.svelte';

  const t = useTexts(menuTexts);
  const name = $derived(getPlayerName(players.current));

  let isOpen = $state(false);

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
      <span class="label">
        <img src={getStickerUrl(players.current.picture)} alt="" />
        <span class="name truncate"><UserText text={name} /></span>
      </span>
    </Button>
  {/if}
</div>
{#if isOpen}<PlayerList stickers={Object.keys(readStickers(local))} onclose={close} />{/if}

<style>
  /* The width is fixed, so that the header does not move when the name appears. */
  #player {
    --width: clamp(5.2em, 100vw - 16em, 9em);
    display: flex;
    justify-content: end;
    width: var(--width);
  }
  .label {
    display: flex;
    align-items: center;
    gap: 0.2em;
    max-width: calc(var(--width) - 0.9em);
  }
  img {
    width: 1.7em;
    height: 1.7em;
  }
  .name {
    font-size: 0.85em;
  }
</style>
