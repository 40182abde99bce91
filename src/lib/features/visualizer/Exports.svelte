<script lang="ts">
  import type { AnyStateMachine } from 'xstate';
  import { editorMachine } from '$lib/features/editor/machine';
  import { gameMachine } from '$lib/game/machine';
  import { toBase64Url } from '$lib/decks/share/base64url';
  import { chartTexts } from '$messages/chart';
  import CopyField from '$lib/ui/CopyField.svelte';
  import { copyText, saveJson, type Delivery } from '$lib/ui/share';
  import { chartCode } from './code';
  import { chartJson } from './config';
  import Button from '$lib/ui/Button.svelte';
  import { copy, download, outward } from '$lib/ui/icons';
  import { useTexts } from '$lib/i18n/context';
  import { scripts } from '$lib/ui/live.svelte';

  const t = useTexts(chartTexts);

  function visualizerUrl(machine: AnyStateMachine): string {
    const encoded = toBase64Url(new TextEncoder().encode(chartJson(machine)));
    return `https://editor.stately.ai/viz#machine=${encoded}&format=xstate-json`;
  }

  let delivery: Delivery | undefined = $state();
</script>

<div class="stack">
  <div class="row">
    <Button href={visualizerUrl(gameMachine)} icon={outward} tone="primary" isOutward>
      {t('visualizer')}
    </Button>
    <Button href={visualizerUrl(editorMachine)} icon={outward} isOutward>{t('editorChart')}</Button>
    <Button
      icon={download}
      disabled={!scripts.areLive}
      onclick={() => saveJson('memory-match-machine', chartJson(gameMachine, 2))}
    >
      {t('download')}
    </Button>
    <Button
      icon={copy}
      disabled={!scripts.areLive}
      onclick={async () => (delivery = await copyText(chartCode()))}
    >
      {t('copyCode')}
    </Button>
  </div>
  <p class="note">{t('visualizerMeans')} {t('downloadMeans')}</p>
  <div aria-live="polite" class={{ unseen: !delivery }}>
    {#if delivery}<CopyField label={t('code')} text={chartCode()} rows={8} {delivery} />{/if}
  </div>
</div>
