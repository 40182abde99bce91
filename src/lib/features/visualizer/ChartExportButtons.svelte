<script lang="ts">
  import type { AnyStateMachine } from 'xstate';
  import { toBase64Url } from '$lib/decks/linkEncoding';
  import { gameMachine } from '$lib/game/machine';
  import { useTexts } from '$lib/i18n/context';
  import Button from '$lib/ui/Button.svelte';
  import CopyField from '$lib/ui/CopyField.svelte';
  import { copy, download, outward } from '$lib/ui/icons';
  import LiveRegion from '$lib/ui/LiveRegion.svelte';
  import { isHydrated } from '$lib/ui/page.svelte';
  import { copyText, downloadJson, type ShareOutcome } from '$lib/ui/share';
  import { chartTexts } from '$messages/chart';
  import { writeChartCode, writeChartJson } from './chartExport';

  let { editorMachine }: { editorMachine: AnyStateMachine } = $props();

  const t = useTexts(chartTexts);

  function getVisualizerUrl(machine: AnyStateMachine): string {
    const encoded = toBase64Url(new TextEncoder().encode(writeChartJson(machine)));
    return `https://editor.stately.ai/viz#machine=${encoded}&format=xstate-json`;
  }

  let copyOutcome: ShareOutcome | undefined = $state();
</script>

<div class="stack">
  <div class="row">
    <Button href={getVisualizerUrl(gameMachine)} icon={outward} tone="primary" isExternal>
      {t('visualizer')}
    </Button>
    <Button href={getVisualizerUrl(editorMachine)} icon={outward} isExternal>
      {t('editorChart')}
    </Button>
    <Button
      icon={download}
      disabled={!isHydrated()}
      onclick={() => downloadJson('memory-match-machine', writeChartJson(gameMachine, 2))}
    >
      {t('download')}
    </Button>
    <Button
      icon={copy}
      disabled={!isHydrated()}
      onclick={async () => (copyOutcome = await copyText(writeChartCode()))}
    >
      {t('copyCode')}
    </Button>
  </div>
  <p class="note">{t('visualizerMeans')} {t('downloadMeans')}</p>
  <LiveRegion isHidden={!copyOutcome}>
    {#if copyOutcome}
      <CopyField label={t('code')} text={writeChartCode()} rows={8} outcome={copyOutcome} />
    {/if}
  </LiveRegion>
</div>
