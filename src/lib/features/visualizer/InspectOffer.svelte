<script lang="ts">
  import { onDestroy } from 'svelte';
  import { useGame } from '$lib/board/context.svelte';
  import { useTexts } from '$lib/i18n/context';
  import Banner from '$lib/ui/Banner.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { isHydrated } from '$lib/ui/page.svelte';
  import { inspectTexts } from '$messages/inspect';
  import { openInspector, type InspectorStatus } from './inspection';

  const { actor } = useGame().session;
  const t = useTexts(inspectTexts);

  let status: InspectorStatus | undefined = $state();
  let stop: (() => void) | undefined;

  function start(): void {
    stop?.();
    stop = openInspector(actor, (latest) => (status = latest));
  }

  onDestroy(() => stop?.());
</script>

<Banner>
  <!-- LiveRegion renders a div, which is not allowed inside the paragraph of Banner. -->
  <span aria-live="polite">{t(status ?? 'inspectMeans')}</span>
  {#snippet action()}
    <Button isSkippedByScanning disabled={!isHydrated()} onclick={start}>
      {t(status === 'blocked' ? 'openAgain' : 'inspectLive')}
    </Button>
  {/snippet}
</Banner>
