<script lang="ts">
  import { tick } from 'svelte';
  import { menuTexts } from '$messages/menu';
  import Button from '../../components/Button.svelte';
  import Lazy from '../../components/Lazy.svelte';
  import { scripts } from '../../components/live.svelte';
  import UserText from '../../components/UserText.svelte';
  import { useTexts } from '../../text/context';
  import { players } from '../shell/players.svelte';
  import { nameOf } from './names';
  import { pictureUrl } from './pictures.svelte';

  const t = useTexts(menuTexts);
  const name = $derived(scripts.areLive ? nameOf(players.current) : '');

  let isOpen = $state(false);

  /** Another player's page is a new one, with a new button. */
  async function close(): Promise<void> {
    isOpen = false;
    await tick();
    document.querySelector<HTMLElement>('#player button')?.focus();
  }
</script>

<div id="player">
  <Button label={t('player', { name })} disabled={!scripts.areLive} onclick={() => (isOpen = true)}>
    <span class="who">
      {#if scripts.areLive}<img src={pictureUrl(players.current.picture)} alt="" />{/if}
      <span class="name"><UserText text={name} /></span>
    </span>
  </Button>
</div>
{#if isOpen}
  <Lazy load={() => import('./PlayerList.svelte')}>
    {#snippet children({ default: PlayerList })}<PlayerList onclose={close} />{/snippet}
  </Lazy>
{/if}

<style>
  #player {
    display: flex;
  }
  /* Of one width for every name, so that the header stays still. */
  .who {
    display: flex;
    align-items: center;
    gap: 0.2em;
    width: clamp(5.5em, 14vw, 7.5em);
  }
  img {
    width: 1.7em;
    height: 1.7em;
  }
  .name {
    flex: 1;
    overflow: hidden;
    font-size: 0.85em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
