<!-- @component The small icon buttons: found pairs, sound and full screen. -->
<script lang="ts">
  import { gameTexts } from '$messages/game';
  import { useTexts } from '$lib/i18n/context';
  import Button from '$lib/ui/Button.svelte';
  import { fullScreen, soundOff, soundOn } from '$lib/ui/icons';
  import { isHydrated } from '$lib/ui/page.svelte';
  import FoundPairs from './FoundPairs.svelte';

  let { isSoundOn = $bindable() }: { isSoundOn: boolean } = $props();

  const t = useTexts(gameTexts);

  let fullscreenElement: Element | null = $state(null);

  function toggleFullScreen(): Promise<void> {
    return fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  }
</script>

<svelte:document bind:fullscreenElement />

<div class="tools">
  <FoundPairs />
  <Button
    icon={isSoundOn ? soundOn : soundOff}
    label={t('sound')}
    pressed={isSoundOn}
    disabled={!isHydrated()}
    onclick={() => (isSoundOn = !isSoundOn)}
  />
  {#if !isHydrated() || document.fullscreenEnabled}
    <span data-unscanned>
      <Button
        icon={fullScreen}
        label={t('fullScreen')}
        pressed={Boolean(fullscreenElement)}
        onclick={toggleFullScreen}
      />
    </span>
  {/if}
</div>

<style>
  .tools {
    display: flex;
    justify-content: center;
    gap: 6px;
  }
  span {
    display: contents;
  }
  /* The full-screen button is meant for projectors, and a phone has no room for it. */
  @media (max-width: 30rem) {
    span {
      display: none;
    }
  }
</style>
