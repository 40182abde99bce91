<script lang="ts">
  import { encode } from 'uqr';
  import { useTexts } from '$lib/i18n/context';
  import Button from '$lib/ui/Button.svelte';
  import { cross, fullScreen } from '$lib/ui/icons';
  import { classroomTexts } from '$messages/classroom';
  import { commonTexts } from '$messages/common';

  /** A large code fills its container, and has no button that enlarges it. */
  let { text, isLarge }: { text: string; isLarge?: boolean } = $props();

  /** What the largest QR code holds at the lowest level of error correction. */
  const MAX_BYTES = 2953;

  const t = useTexts(classroomTexts, commonTexts);

  let fullScreenDialog: HTMLDialogElement | undefined = $state();

  const code = $derived(text.length <= MAX_BYTES && encode(text, { ecc: 'L', border: 4 }));
</script>

{#snippet drawing({ size, data }: { size: number; data: boolean[][] })}
  <svg viewBox="0 0 {size} {size}" role="img" aria-label={t('qr')} shape-rendering="crispEdges">
    <rect width={size} height={size} fill="#fff" />
    <path
      d={data
        .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
        .join('')}
    />
  </svg>
{/snippet}

{#if code && isLarge}
  <div class="large">{@render drawing(code)}</div>
{:else if code}
  <div class="small row" style:--modules={code.size}>
    {@render drawing(code)}
    <Button icon={fullScreen} onclick={() => fullScreenDialog?.showModal()}>
      {t('enlarge')}
    </Button>
  </div>
  <dialog bind:this={fullScreenDialog} aria-label={t('enlarge')}>
    {@render drawing(code)}
    <div><Button icon={cross} label={t('close')} onclick={() => fullScreenDialog?.close()} /></div>
  </dialog>
{:else}
  <p class="note">{t('noQr')}</p>
{/if}

<style>
  svg {
    display: block;
    forced-color-adjust: none;
  }
  .large > svg {
    width: min(100%, max(52dvh, 14em));
    margin: auto;
    border-radius: 12px;
  }
  .small {
    --button-flow: column;
    justify-content: center;
  }
  .small > svg {
    width: min(100%, max(9em, var(--modules) * 3px));
    border-radius: 12px;
  }
  .small > :global(button) {
    flex: 1 1 6em;
    max-width: 12em;
    padding-block: 0.5em;
  }
  dialog {
    width: 100vw;
    max-width: none;
    height: 100dvh;
    max-height: none;
    padding: 0;
    border: 0;
    background: #fff;
  }
  dialog > svg {
    width: 100%;
    height: 100%;
  }
  dialog > div {
    position: absolute;
    inset-block-start: 8px;
    inset-inline-end: 8px;
  }
</style>
