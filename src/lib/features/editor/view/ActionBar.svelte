<!-- @component The bar at the bottom: Undo, Save, and for a saved deck Play and Share. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { goto } from '$app/navigation';
  import type { OwnDeck } from '$lib/decks/schema';
  import { exportDeck } from '$lib/features/my-decks/deckFiles';
  import { settings } from '$lib/features/players/settings.svelte';
  import { isDoubleTap, type Press } from '$lib/game/doubleTap';
  import { writeLink } from '$lib/session/link';
  import Banner from '$lib/ui/Banner.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { check, download, play, undo } from '$lib/ui/icons';
  import LiveRegion from '$lib/ui/LiveRegion.svelte';
  import { getSiteUrl } from '$lib/ui/urls';
  import { toDeckContent } from '../draft';
  import { useEditor } from './editorView.svelte';
  import ErrorBanner from './ErrorBanner.svelte';

  let { share }: { share: Snippet<[OwnDeck]> } = $props();

  const editor = useEditor();
  const { t } = editor;

  const { snapshot } = $derived(editor);
  const { deck, statusMessages, saveError } = $derived(snapshot.context);
  const savedDeck = $derived(snapshot.hasTag('saved') ? deck : undefined);
  const hasSaveFailed = $derived(snapshot.hasTag('saveFailed'));

  let savePress: Press | undefined;
  let isTooLarge = $state(false);

  function exportDraft(): void {
    isTooLarge = !exportDeck(toDeckContent(editor.draft, t('unnamed')));
  }

  const toPress = (click: MouseEvent): Press => ({
    // A click that a key caused has no position.
    target: click.detail ? { x: click.clientX, y: click.clientY } : undefined,
    now: click.timeStamp,
  });

  function save(click: MouseEvent): void {
    savePress = toPress(click);
    editor.send({ type: 'SAVE' });
  }

  /** Saving adds two buttons, so the second tap of a double tap on Save could press one of them. */
  function onclickcapture(click: MouseEvent): void {
    if (savedDeck && isDoubleTap(savePress, toPress(click))) click.stopPropagation();
  }

  /** Ctrl+Z undoes a change to the pairs, except in a field, which has the browser's own undo. */
  function onkeydown(event: KeyboardEvent): void {
    if (!(event.ctrlKey || event.metaKey) || event.shiftKey || event.altKey) return;
    // On a keyboard without Latin letters, the shortcut is on the key where QWERTY has its Z.
    const isZ = /^[ -~]$/.test(event.key) ? /z/i.test(event.key) : event.code === 'KeyZ';
    const isInField = (event.target as Element).closest('input, textarea, dialog');
    if (isZ && !isInField) editor.send({ type: 'UNDO' });
  }
</script>

<svelte:window {onkeydown} />

<div class="actions panel stack">
  {#if saveError}
    <ErrorBanner messages={[saveError]} />
  {:else if hasSaveFailed || snapshot.hasTag('unkept')}
    <Banner isAlert>{t(hasSaveFailed ? 'saveFailed' : 'unkept')}</Banner>
    <Button icon={download} onclick={exportDraft}>{t('export')}</Button>
    <ErrorBanner messages={isTooLarge ? [{ key: 'tooLargeToExport' }] : []} />
  {:else if snapshot.hasTag('overtaken')}
    <Banner isAlert>{t(deck ? 'changedElsewhere' : 'deletedElsewhere')}</Banner>
  {/if}
  <LiveRegion isHidden={!statusMessages.length} class="wrap-anywhere">
    <p>{statusMessages.map(({ key, values }) => t(key, values)).join(' ')}</p>
  </LiveRegion>
  <div class={['buttons', { saved: savedDeck }]} {onclickcapture}>
    <Button
      icon={undo}
      disabled={!snapshot.can({ type: 'UNDO' })}
      onclick={() => editor.send({ type: 'UNDO' })}
    >
      {t('undo')}
    </Button>
    <Button
      icon={check}
      tone={savedDeck ? 'plain' : 'primary'}
      disabled={!savedDeck && !snapshot.can({ type: 'SAVE' })}
      onclick={save}
    >
      {t('save')}
    </Button>
    {#if savedDeck}
      <Button
        icon={play}
        tone="primary"
        onclick={() =>
          goto(getSiteUrl(writeLink({ deck: savedDeck.id, players: settings.current })))}
      >
        {t('play')}
      </Button>
      {@render share(savedDeck)}
    {/if}
  </div>
</div>

<style>
  .actions {
    z-index: 2;
    bottom: var(--bar-height, 0);
    padding: 0.6em clamp(0.4em, 2vw, 0.9em) 0.7em;
    border: 2px solid var(--edge);
  }
  p {
    color: var(--good);
  }
  .buttons {
    --button-padding: 0.3em;
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
  }
  .buttons > :global(.button) {
    flex: 1 1 0;
    min-width: min-content;
    max-width: 11em;
  }
  @media (max-width: 40rem) {
    .buttons > :global(.button) {
      max-width: none;
    }
    .saved > :global(.button) {
      --button-flow: column;
      font-size: 0.8em;
    }
  }
  @media (min-height: 30rem) {
    .actions {
      position: sticky;
    }
    /* Keeps the focused field from hiding behind this bar. */
    :global(html:has(.actions)) {
      scroll-padding-bottom: 13rem;
    }
  }
</style>
