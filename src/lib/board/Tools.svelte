<script lang="ts">
  import type { Snippet } from 'svelte';
  import { gameTexts } from '$messages/game';
  import Button from '$lib/ui/Button.svelte';
  import { isHydrated } from '$lib/ui/page.svelte';
  import type { GameSnapshot } from '$lib/game/machine';
  import type { Game } from '$lib/session/createGame';
  import { useTexts } from '$lib/i18n/context';
  import FoundPairsButton from './FoundPairsButton.svelte';

  let { game, snapshot, more }: { game: Game; snapshot: GameSnapshot; more?: Snippet } = $props();

  const CORNERS = 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5';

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
  <FoundPairsButton {game} {snapshot} />
  {@render more?.()}
  {#if !isHydrated.areLive || document.fullscreenEnabled}
    <span data-unscanned>
      <Button
        icon={CORNERS}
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
  /* A phone has no room for it, and no class in front of it. */
  @media (max-width: 30rem) {
    span {
      display: none;
    }
  }
</style>
