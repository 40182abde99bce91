<script lang="ts">
  import { onMount } from 'svelte';
  import { backupTexts } from '$messages/backup';
  import { commonTexts } from '$messages/common';
  import Button from '$lib/ui/Button.svelte';
  import { adviceFormat } from './advice';
  import { useTexts } from '$lib/i18n/context';
  import SaveBackup from './SaveBackup.svelte';
  import { focusHeading } from '$lib/ui/focus';
  import { local } from '$lib/features/players/stores';

  const t = useTexts(backupTexts, commonTexts);

  let isShown = $state(false);

  /** A page on plain HTTP has no `navigator.storage`. */
  async function isPersistent(): Promise<boolean> {
    return (await navigator.storage?.persisted()) || navigator.storage?.persist();
  }

  function dismiss(): void {
    focusHeading();
    isShown = false;
  }

  onMount(async () => {
    if (local.read(adviceFormat)?.backup) return;
    isShown = !(await isPersistent().catch(() => false));
  });

  $effect(() => {
    if (isShown) local.write(adviceFormat, { backup: true });
  });
</script>

<!-- @component Tells once that the browser may clear the decks. Mount it where there is a deck. -->
<div aria-live="polite" class={isShown ? 'panel stack advice' : 'unseen'}>
  {#if isShown}
    <p>{t('mayBeCleared')}</p>
    <SaveBackup><Button onclick={dismiss}>{t('dismiss')}</Button></SaveBackup>
  {/if}
</div>

<style>
  div.panel.advice {
    border: 2px solid var(--accent);
    box-shadow: none;
    font-size: 0.9em;
  }
</style>
