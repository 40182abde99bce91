<script lang="ts">
  import { getClickPoint } from '$lib/board/input';
  import { ignoreSecondTap } from '$lib/game/doubleTap';
  import { useTexts, useTranslator } from '$lib/i18n/context';
  import { formatDateTime } from '$lib/i18n/dateTime';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import UserText from '$lib/ui/UserText.svelte';
  import { handInTexts } from '$messages/handIn';
  import type { PupilChoice, PupilSession } from './pupilSession.svelte';

  let { pupils, title }: { pupils: PupilSession; title: string } = $props();

  const t = useTexts(handInTexts);
  const translator = useTranslator();

  const hasSameLabel = ({ id, name }: PupilChoice): boolean =>
    pupils.choices.some((other) => other.id !== id && other.name === name);

  /** Without an id, a new pupil starts. That is also the safe answer if the dialog is closed. */
  function choose(id?: string, click?: MouseEvent): void {
    if (!pupils.pupilId) pupils.choosePupil(id, click && getClickPoint(click));
  }
</script>

<Dialog title={t('who')} onclose={() => choose()}>
  {#snippet illustration()}
    <p class="title muted centred wrap-anywhere"><UserText text={title} /></p>
  {/snippet}
  <div class="choices row wrap-anywhere" onclickcapture={ignoreSecondTap}>
    {#each pupils.choices as choice (choice.id)}
      {const { id, name, lastPlayedAt } = $derived(choice)}
      <Button tone="primary" onclick={(click) => choose(id, click)}>
        {name ? t('iAm', { name }) : t('continue')}
        {#if lastPlayedAt && hasSameLabel(choice)}
          <small class="own-line">{formatDateTime(lastPlayedAt, translator.language)}</small>
        {/if}
      </Button>
    {/each}
    <Button tone="accent" onclick={(click) => choose(undefined, click)}>{t('someoneElse')}</Button>
  </div>
</Dialog>

<style>
  .title {
    padding-inline: 36px;
  }
  .choices {
    align-items: stretch;
    font-size: 1.15em;
  }
  .choices > :global(button) {
    flex: 1 1 8em;
    min-height: 2.8em;
  }
  .choices > :global(button:last-child) {
    flex-basis: 100%;
  }
</style>
