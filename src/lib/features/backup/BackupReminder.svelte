<!-- @component Warns once that the browser may delete the decks. Render it only if there is a deck. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { backupTexts } from '$messages/backup';
  import { commonTexts } from '$messages/common';
  import Button from '$lib/ui/Button.svelte';
  import LiveRegion from '$lib/ui/LiveRegion.svelte';
  import { reminderFormat } from './storedFormats';
  import { useTexts } from '$lib/i18n/context';
  import SaveBackup from './SaveBackup.svelte';
  import { focusHeading } from '$lib/ui/page.svelte';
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
    if (local.read(reminderFormat)?.backup) return;
    isShown = !(await isPersistent().catch(() => false));
  });

  $effect(() => {
    if (isShown) local.write(reminderFormat, { backup: true });
  });
</script>

<LiveRegion isHidden={!isShown}>
  {#if isShown}
    <div class="panel stack">
      <p>{t('mayBeCleared')}</p>
      <SaveBackup><Button onclick={dismiss}>{t('dismiss')}</Button></SaveBackup>
    </div>
  {/if}
</LiveRegion>

<style>
  div {
    border: 2px solid var(--accent);
    box-shadow: none;
    font-size: 0.9em;
  }
</style>
