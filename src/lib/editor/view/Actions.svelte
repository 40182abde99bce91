<script lang="ts">
  import { goto } from '$app/navigation';
  import { focusHeading } from '../../site/shell/focus';
  import { keepPictures } from '../../site/decks/libraryPictures';
  import { settings } from '../../site/shell/settings.svelte';
  import { siteUrl } from '../../site/shell/urls';
  import Button from '../../components/Button.svelte';
  import Dialog from '../../components/Dialog.svelte';
  import { bin, check, play, plus } from '../../components/icons';
  import { openEmptyEditor } from '../arrival';
  import type { Fields } from '../draftFormat';
  import type { Editing, SaveOutcome } from '../editing.svelte';
  import { writeLink } from '../../play/link';
  import { useTexts } from '../../text/context';
  import { commonTexts } from '$messages/common';
  import { deckTexts } from '$messages/deck';
  import { editorTexts } from '$messages/editor';
  import ShareDeck from '../../site/share/ShareDeck.svelte';
  import type { Intake } from './intake.svelte';
  import SaveNews from './SaveNews.svelte';
  import StepNumber from './StepNumber.svelte';

  let { editing, intake }: { editing: Editing; intake: Intake } = $props();

  const t = useTexts(editorTexts, deckTexts, commonTexts);

  let isSaving = $state(false);
  let isAsking = $state(false);
  let last: { outcome: SaveOutcome; fields: Fields } | undefined = $state.raw();

  const { draft, saved } = $derived(editing);
  /** The next change makes it old news. */
  const outcome = $derived(last?.fields === draft.fields ? last.outcome : undefined);

  async function save(): Promise<void> {
    [isSaving, last] = [true, undefined];
    await intake.finished;
    last = { outcome: await editing.save(t('unnamed')), fields: draft.fields };
    isSaving = false;
    if (saved) void keepPictures([saved]);
  }

  function discard(close: () => void): void {
    close();
    focusHeading();
    intake.refusals = [];
    void editing.discard();
  }
</script>

<div class="actions stack">
  <SaveNews {editing} {outcome} />
  <div class={['buttons', { saved }]}>
    <StepNumber number={3} />
    <Button
      icon={check}
      tone={saved ? 'plain' : 'primary'}
      disabled={editing.status !== 'open' || isSaving}
      onclick={save}
    >
      {t('save')}
    </Button>
    {#if saved}
      <Button
        icon={play}
        tone="primary"
        onclick={() => goto(siteUrl(writeLink({ deck: saved.id, players: settings.current })))}
      >
        {t('play')}
      </Button>
      <ShareDeck deck={saved} />
      <Button icon={plus} onclick={openEmptyEditor}>{t('newDeck')}</Button>
    {:else if editing.isChanged}
      <Button icon={bin} tone="danger" disabled={intake.isBusy} onclick={() => (isAsking = true)}>
        {t('discard')}
      </Button>
    {/if}
  </div>
</div>

{#if isAsking}
  <Dialog title={t('discardQuestion')} onclose={() => (isAsking = false)}>
    {#snippet children(close)}
      <div class="row">
        <Button onclick={close}>{t('cancel')}</Button>
        <Button icon={bin} tone="danger" onclick={() => discard(close)}>{t('discard')}</Button>
      </div>
    {/snippet}
  </Dialog>
{/if}

<style>
  .actions {
    --button-surface: var(--paper);
    z-index: 2;
    bottom: 0;
    padding: 0.6em 0.9em 0.7em;
    border: 2px solid var(--edge);
    border-radius: 20px;
    background: var(--surface);
    box-shadow: 0 4px 0 var(--edge);
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6em;
  }
  .buttons > :global(span) {
    align-self: center;
  }
  .buttons > :global(.button:first-of-type) {
    flex: 0 1 11em;
  }
  /* The second tap of a double tap on Save must not press what has appeared under it. */
  .saved {
    animation: settle 0.4s;
  }
  @keyframes settle {
    from,
    to {
      pointer-events: none;
    }
  }
  @media (max-width: 40rem) {
    .actions {
      padding-inline: 0.5em;
    }
    .buttons {
      gap: 0.4em;
    }
    .buttons > :global(.button),
    .buttons > :global(.button:first-of-type) {
      --button-padding: 0.3em;
      flex: 1 1 0;
      min-width: min-content;
    }
    .buttons > :global(.danger) {
      font-size: 0.85em;
    }
    .saved > :global(.button) {
      --button-flow: column;
      font-size: 0.8em;
    }
    .saved > :global(span) {
      display: none;
    }
  }
  @media (min-height: 30rem) {
    .actions {
      position: sticky;
    }
    /* Keeps the focused field from hiding behind this bar. */
    :global(html:has(.actions)) {
      scroll-padding-bottom: 9rem;
    }
  }
</style>
