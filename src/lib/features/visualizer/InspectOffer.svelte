<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { GameActor } from '$lib/game/machine';
  import { inspectTexts } from '$messages/inspect';
  import { inspect, type InspectionState } from './inspection';
  import Button from '$lib/ui/Button.svelte';
  import Banner from '$lib/ui/Banner.svelte';
  import { useTexts } from '$lib/i18n/context';
  import { scripts } from '$lib/ui/live.svelte';

  let { actor }: { actor: GameActor } = $props();

  const t = useTexts(inspectTexts);

  let progress: InspectionState | undefined = $state();
  let stop: (() => void) | undefined;

  function start(): void {
    stop?.();
    stop = inspect(actor, (latest) => (progress = latest));
  }

  onDestroy(() => stop?.());
</script>

<Banner>
  <span aria-live="polite">{t(progress ?? 'inspectMeans')}</span>
  {#snippet action()}
    <Button needsHelper disabled={!scripts.areLive} onclick={start}>
      {t(progress === 'blocked' ? 'openAgain' : 'inspectLive')}
    </Button>
  {/snippet}
</Banner>
