<script lang="ts">
  import { onMount, tick } from 'svelte';
  import { classroomTexts } from '$messages/classroom';
  import { commonTexts } from '$messages/common';
  import { deckTexts } from '$messages/deck';
  import { editorTexts } from '$messages/editor';
  import { DeckList, searchDecks } from '$lib/features/my-decks/deckList.svelte';
  import ShareDeck from '$lib/features/classroom/share/ShareDeck.svelte';
  import DeckProgress from '$lib/features/practice/DeckProgress.svelte';
  import { focusHeading, retryOrReload } from '$lib/ui/page.svelte';
  import BackupReminder from '$lib/features/backup/BackupReminder.svelte';
  import Page from '$lib/app/Page.svelte';
  import { local } from '$lib/features/players/stores';
  import { getIconUrl, getSiteUrl } from '$lib/ui/urls';
  import Banner from '$lib/ui/Banner.svelte';
  import Button from '$lib/ui/Button.svelte';
  import ConfirmDialog from '$lib/ui/ConfirmDialog.svelte';
  import LiveRegion from '$lib/ui/LiveRegion.svelte';
  import FilePicker from '$lib/ui/FilePicker.svelte';
  import { chart, pencil, plus, restart, upload } from '$lib/ui/icons';
  import {
    getEditorPath,
    findFreeDraftId,
    FIRST_NEW_DRAFT_ID,
    listDraftIds,
  } from '$lib/features/my-decks/editorLinks';
  import { deleteDraftsExcept, listNewDrafts } from '$lib/features/editor/draftStore';
  import {
    addDecks,
    deleteDeck,
    eraseDeck,
    listKnownDeckIds,
    onDecksChanged,
    restoreDeck,
    type DeletedDeck,
    type WriteOutcome,
  } from '$lib/features/my-decks/deckStore';
  import { truncate, LIMITS, type OwnDeck } from '$lib/decks/schema';
  import { createDeckId } from '$lib/decks/kind';
  import { createPlayableDeck } from '$lib/decks/ownDeck';
  import { useTexts } from '$lib/i18n/context';
  import DeckItem from '$lib/features/my-decks/DeckItem.svelte';
  import DeletedDecks from '$lib/features/my-decks/DeletedDecks.svelte';
  import { importFiles, type ImportMessage } from '$lib/features/my-decks/importFiles';
  import ImportMessages from './ImportMessages.svelte';

  const t = useTexts(classroomTexts, deckTexts, commonTexts, editorTexts);
  const list = new DeckList();

  let messages: ImportMessage[] = $state.raw([]);
  let draftIds: string[] = $state.raw([]);
  let newDrafts: { id: string; name: string }[] = $state.raw([]);
  let newDraftId = $state(FIRST_NEW_DRAFT_ID);
  let lastDeletedId: string | undefined = $state();
  let deckToErase: OwnDeck | DeletedDeck | undefined = $state.raw();
  let query = $state('');
  let isBusy = false;
  let undoBanner: HTMLElement | undefined = $state();

  const matchingDecks = $derived(searchDecks(list.decks ?? [], query));
  const undoable = $derived(list.deleted.find(({ id }) => id === lastDeletedId));
  const getName = (deck: OwnDeck | DeletedDeck): string => ('at' in deck ? deck.deck : deck).name;

  /** Runs one write at a time, so that a double tap acts once. Returns whether it was saved. */
  async function runWrite(name: string, write: () => Promise<WriteOutcome>): Promise<boolean> {
    if (isBusy) return false;
    isBusy = true;
    const outcome = await write();
    await list.load();
    isBusy = false;
    const key = outcome === 'conflict' ? 'changedElsewhere' : 'notSaved';
    messages = outcome === 'saved' || deckToErase ? [] : [{ key, values: { name }, isAlert: true }];
    return outcome === 'saved';
  }

  async function remove(deck: OwnDeck): Promise<void> {
    const isDeleted = await runWrite(deck.name, async () => {
      const outcome = await deleteDeck(deck);
      if (outcome === 'full') deckToErase = deck;
      return outcome;
    });
    if (!isDeleted) return;
    lastDeletedId = deck.id;
    await tick();
    undoBanner?.querySelector('button')?.focus();
  }

  async function duplicate(deck: OwnDeck): Promise<void> {
    const maxLength = LIMITS.nameLength - t('copyOf', { name: '' }).length;
    const name = t('copyOf', { name: truncate(deck.name, maxLength) });
    const copy = { ...deck, name, id: createDeckId('own'), revision: Date.now() };
    if (!(await runWrite(name, () => addDecks([copy])))) return;
    messages = [{ key: 'imported', values: { name } }];
    focusHeading();
  }

  async function restore(deleted: DeletedDeck): Promise<void> {
    const { name } = deleted.deck;
    if (!(await runWrite(name, () => restoreDeck(deleted)))) return;
    lastDeletedId = undefined;
    messages = [{ key: 'restored', values: { name } }];
    focusHeading();
  }

  async function erase(deck: OwnDeck | DeletedDeck): Promise<void> {
    if (await runWrite(getName(deck), () => eraseDeck(deck))) focusHeading();
  }

  async function importAll(files: File[]): Promise<void> {
    messages = [];
    messages = await importFiles(files);
  }

  function ondrop(event: DragEvent): void {
    event.preventDefault();
    void importAll([...(event.dataTransfer?.files ?? [])]);
  }

  function readDrafts(): void {
    draftIds = listDraftIds();
    newDrafts = listNewDrafts(local);
    newDraftId = findFreeDraftId();
  }

  onMount(() => {
    readDrafts();
    void list.load().then(async (isRead) => {
      const ids = isRead && (await listKnownDeckIds().catch(() => undefined));
      if (ids) await deleteDraftsExcept(ids, local);
    });
    return onDecksChanged(() => list.load().then(readDrafts));
  });
</script>

<svelte:window {ondrop} ondragover={(event) => event.preventDefault()} onstorage={readDrafts} />

<Page title={t('myDecks')}>
  <div class="row">
    <Button href={getSiteUrl(getEditorPath(newDraftId))} icon={plus} tone="primary">
      {t('newDeck')}
    </Button>
    <FilePicker icon={upload} multiple onpick={importAll}>{t('import')}</FilePicker>
    <Button href={getSiteUrl('class/')} icon={chart}>{t('results')}</Button>
  </div>

  <LiveRegion class="stack" isHidden={!messages.length && !undoable}>
    {#if undoable}
      <div bind:this={undoBanner}>
        <Banner>
          {t('deleted', { name: undoable.deck.name })}
          {#snippet action()}
            <Button icon={restart} onclick={() => restore(undoable)}>{t('undo')}</Button>
          {/snippet}
        </Banner>
      </div>
    {/if}
    <ImportMessages {messages} />
  </LiveRegion>

  {#if list.hasFailed}
    <Banner isAlert>
      {t('noAnswer')}
      {#snippet action()}
        <Button icon={restart} onclick={() => retryOrReload(() => list.load())}>
          {t('retry')}
        </Button>
      {/snippet}
    </Banner>
  {/if}

  {#each newDrafts as { id, name } (id)}
    <Banner>
      {t('waiting', { name: name || t('unnamed') })}
      {#snippet action()}
        <Button href={getSiteUrl(getEditorPath(id))} icon={pencil}>{t('continueDraft')}</Button>
      {/snippet}
    </Banner>
  {/each}

  {#if list.decks?.length}
    <BackupReminder />
    {#if list.decks.length > 1 || query}
      <input type="search" aria-label={t('search')} placeholder={t('search')} bind:value={query} />
      <LiveRegion text={matchingDecks.length ? '' : t('noMatch')} />
    {/if}
    <ul class="plain-list">
      {#each matchingDecks as deck (deck.id)}
        <DeckItem
          {deck}
          hasUnsavedEdits={draftIds.includes(deck.id)}
          onduplicate={() => duplicate(deck)}
          ondelete={() => remove(deck)}
        >
          {#snippet share()}<ShareDeck {deck} />{/snippet}
          {#snippet progress()}<DeckProgress deck={createPlayableDeck(deck, String)} />{/snippet}
        </DeckItem>
      {/each}
    </ul>
  {:else if list.decks}
    <div class="panel stack centred empty">
      <img src={getIconUrl('panda')} alt="" width="80" height="80" />
      <p>{t('empty')}</p>
    </div>
  {/if}

  {#if list.deleted.length}
    <DeletedDecks
      decks={list.deleted}
      onrestore={restore}
      onerase={(deck) => (deckToErase = deck)}
    />
  {/if}

  {#if deckToErase}
    <ConfirmDialog
      title={t('eraseQuestion', { name: getName(deckToErase) })}
      confirmLabel={t('erase')}
      onconfirm={() => erase(deckToErase!)}
      onclose={() => (deckToErase = undefined)}
    >
      <!-- A deck that is not deleted yet gets here only if storage was too full to move it. -->
      {#if !('at' in deckToErase)}<p>{t('noRoomToKeep')}</p>{/if}
      <p>{t('eraseMeans')}</p>
    </ConfirmDialog>
  {/if}
</Page>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(27em, 100%), 1fr));
    gap: 1em;
  }
  .empty {
    gap: 0.8em;
    padding: 2em 1em;
  }
</style>
