<!-- @component Warns once that the browser may clear decks, schedules or class results, if any exist. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { backupTexts } from '$messages/backup';
  import { commonTexts } from '$messages/common';
  import Button from '$lib/ui/Button.svelte';
  import LiveRegion from '$lib/ui/LiveRegion.svelte';
  import { hasWorkToLose } from './playerData';
  import { reminderFormat } from './storedFormats';
  import { requestPersistentStorage } from '$lib/storage/database';
  import { useTexts } from '$lib/i18n/context';
  import SaveBackup from './SaveBackup.svelte';
  import { focusHeading } from '$lib/ui/page.svelte';
  import { local } from '$lib/features/players/stores';

  const t = useTexts(backupTexts, commonTexts);

  let isShown = $state(false);

  function dismiss(): void {
    focusHeading();
    isShown = false;
  }

  onMount(async () => {
    if (local.read(reminderFormat)?.backup) return;
    isShown = (await hasWorkToLose(local)) && !(await requestPersistentStorage());
  });

  /** On a phone the reminder can lie below the screen, so it counts only once it has been in view. */
  function recordWhenSeen(element: Element): () => void {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) {
        local.write(reminderFormat, { backup: true });
      }
    });
    observer.observe(element);
    return () => observer.disconnect();
  }
</script>

<LiveRegion isHidden={!isShown}>
  {#if isShown}
    <div class="panel stack" {@attach recordWhenSeen}>
      <p>{t('mayBeCleared')} {t('homeScreen')}</p>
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
