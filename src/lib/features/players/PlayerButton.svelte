<script lang="ts">
  import { tick } from 'svelte';
  import { menuTexts } from '$messages/menu';
  import Button from '$lib/ui/Button.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { scripts } from '$lib/ui/live.svelte';
  import UserText from '$lib/ui/UserText.svelte';
  import { useTexts } from '$lib/i18n/context';
  import { players } from './players.svelte';
  import { nameOf } from './names';
  import { pictureUrl } from './pictures.svelte';

  const t = useTexts(menuTexts);
  const name = $derived(nameOf(players.current));

  let isOpen = $state(false);

  /** Another player's page is a new one, with a new button. */
  async function close(): Promise<void> {
    isOpen = false;
    await tick();
    document.querySelector<HTMLElement>('#player button')?.focus();
  }
</script>

<div id="player">
  {#if scripts.areLive}
    <Button label={t('player', { name })} onclick={() => (isOpen = true)}>
      <span class="who">
        <img src={pictureUrl(players.current.picture)} alt="" />
        <span class="name"><UserText text={name} /></span>
      </span>
    </Button>
  {/if}
</div>
{#if isOpen}
  <Lazy load={() => import('./PlayerList.svelte')}>
    {#snippet children({ default: PlayerList })}<PlayerList onclose={close} />{/snippet}
  </Lazy>
{/if}

<style>
  /* It keeps room for any name, so that the header stays still. */
  #player {
    --width: clamp(5.2em, 100vw - 16em, 9em);
    display: flex;
    justify-content: end;
    width: var(--width);
  }
  .who {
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
    overflow: hidden;
    font-size: 0.85em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
