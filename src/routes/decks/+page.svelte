<script lang="ts">
  import { onMount, tick } from 'svelte';
  import { classroomTexts } from '$messages/classroom';
  import { commonTexts } from '$messages/common';
  import { deckTexts } from '$messages/deck';
  import { editorTexts } from '$messages/editor';
  import { DeckList } from '$lib/features/my-decks/deckList.svelte';
  import KeepOffer from '$lib/features/my-decks/KeepOffer.svelte';
  import { focusHeading } from '$lib/ui/focus';
  import KeepSafe from '$lib/features/backup/KeepSafe.svelte';
  import Page from '$lib/app/Page.svelte';
  import { local } from '$lib/features/players/stores';
  import { iconUrl, siteUrl } from '$lib/ui/urls';
  import Banner from '$lib/ui/Banner.svelte';
  import Button from '$lib/ui/Button.svelte';
  import FilePicker from '$lib/ui/FilePicker.svelte';
  import { chart, pencil, plus, restart, upload } from '$lib/ui/icons';
  import { tryAgain } from '$lib/ui/tryAgain';
  import {
    editorPath,
    freeDraftId,
    FIRST_NEW,
    isNew,
    storedDraftIds,
  } from '$lib/features/editor/draftIds';
  import { dropDraftsExcept } from '$lib/features/editor/draftStore';
  import { onDecksChanged } from '$lib/features/my-decks/deckChanges';
  import type { DeletedDeck, Outcome } from '$lib/features/my-decks/deckStore';
  import { clipped, LIMITS, type OwnDeck } from '$lib/decks/model';
  import { newSeed } from '$lib/game/random';
  import { useTexts } from '$lib/i18n/context';
  import DeckItem from '$lib/features/my-decks/DeckItem.svelte';
  import DeletedDecks from '$lib/features/my-decks/DeletedDecks.svelte';
  import EraseDialog from '$lib/features/my-decks/EraseDialog.svelte';
  import { found } from '$lib/features/my-decks/search';
  import { importFiles, type News } from '$lib/features/my-decks/importFiles';

  const t = useTexts(classroomTexts, deckTexts, commonTexts, editorTexts);
  const list = new DeckList();

  let news: News[] = $state.raw([]);
  let drafts: string[] = $state.raw([]);
  let newDraft = $state(FIRST_NEW);
  let lastDeleted: string | undefined = $state();
  let toErase: OwnDeck | DeletedDeck | undefined = $state.raw();
  let query = $state('');
  let isBusy = false;
  let newsBox: HTMLElement;

  const shown = $derived(found(list.decks ?? [], query));
  const undoable = $derived(list.deleted.find(({ id }) => id === lastDeleted));
  const nameOf = (deck: OwnDeck | DeletedDeck): string => ('at' in deck ? deck.deck : deck).name;

  /** One at a time, so that a double tap acts once. Gives whether it was stored. */
  async function change(name: string, work: () => Promise<Outcome>): Promise<boolean> {
    if (isBusy) return false;
    isBusy = true;
    const outcome = await work();
    await list.load();
    isBusy = false;
    const key = outcome === 'conflict' ? 'changedElsewhere' : 'notSaved';
    news = outcome === 'saved' || toErase ? [] : [{ key, values: { name }, isAlert: true }];
    return outcome === 'saved';
  }

  async function remove(deck: OwnDeck): Promise<void> {
    const isDeleted = await change(deck.name, async () => {
      const outcome = await list.store.delete(deck);
      if (outcome === 'full') toErase = deck;
      return outcome;
    });
    if (!isDeleted) return;
    lastDeleted = deck.id;
    await tick();
    newsBox.querySelector('button')?.focus();
  }

  async function duplicate(deck: OwnDeck): Promise<void> {
    const room = LIMITS.nameLength - t('copyOf', { name: '' }).length;
    const name = t('copyOf', { name: clipped(deck.name, room) });
    const copy = { ...deck, name, id: `own-${newSeed()}`, revision: Date.now() };
    if (!(await change(name, () => list.store.add([copy])))) return;
    news = [{ key: 'imported', values: { name } }];
    focusHeading();
  }

  async function restore(deleted: DeletedDeck): Promise<void> {
    const { name } = deleted.deck;
    if (!(await change(name, () => list.restore(deleted)))) return;
    lastDeleted = undefined;
    news = [{ key: 'restored', values: { name } }];
    focusHeading();
  }

  async function erase(deck: OwnDeck | DeletedDeck): Promise<void> {
    if (await change(nameOf(deck), () => list.store.erase(deck))) focusHeading();
  }

  async function importAll(files: File[]): Promise<void> {
    news = [];
    news = await importFiles(files, list.store);
  }

  function ondrop(event: DragEvent): void {
    event.preventDefault();
    void importAll([...(event.dataTransfer?.files ?? [])]);
  }

  function readDrafts(): void {
    drafts = storedDraftIds();
    newDraft = freeDraftId();
  }

  onMount(() => {
    readDrafts();
    void list.load().then(async (isRead) => {
      const ids = isRead && (await list.store.knownIds().catch(() => undefined));
      if (ids) await dropDraftsExcept(ids, local, list.store);
    });
    return onDecksChanged(() => list.load().then(readDrafts));
  });
</script>

<svelte:window {ondrop} ondragover={(event) => event.preventDefault()} onstorage={readDrafts} />

<Page title={t('myDecks')}>
  <div class="row">
    <Button href={siteUrl(editorPath(newDraft))} icon={plus} tone="primary">{t('newDeck')}</Button>
    <FilePicker icon={upload} multiple onpick={importAll}>{t('import')}</FilePicker>
    <Button href={siteUrl('class/')} icon={chart}>{t('results')}</Button>
  </div>

  <div
    class={['stack', { unseen: !news.length && !undoable }]}
    aria-live="polite"
    bind:this={newsBox}
  >
    {#if undoable}
      <Banner>
        {t('deleted', { name: undoable.deck.name })}
        {#snippet action()}
          <Button icon={restart} onclick={() => restore(undoable)}>{t('undo')}</Button>
        {/snippet}
      </Banner>
    {/if}
    {#each news as { key, values, isAlert, correction }, index (index)}
      {#if correction}
        <KeepOffer own={correction} />
      {:else}
        <Banner {isAlert}>{t(key, values)}</Banner>
      {/if}
    {/each}
  </div>

  {#if list.hasFailed}
    <Banner isAlert>
      {t('noAnswer')}
      {#snippet action()}
        <Button icon={restart} onclick={() => tryAgain(() => list.load())}>{t('retry')}</Button>
      {/snippet}
    </Banner>
  {/if}

  {#each drafts.filter(isNew) as id (id)}
    <Banner>
      {t('newDraft')}
      {#snippet action()}
        <Button href={siteUrl(editorPath(id))} icon={pencil}>{t('continueDraft')}</Button>
      {/snippet}
    </Banner>
  {/each}

  {#if list.decks?.length}
    <KeepSafe />
    {#if list.decks.length > 1 || query}
      <input type="search" aria-label={t('search')} placeholder={t('search')} bind:value={query} />
      <p class={{ unseen: shown.length }} aria-live="polite">{shown.length ? '' : t('noMatch')}</p>
    {/if}
    <ul class="bare">
      {#each shown as deck (deck.id)}
        <DeckItem
          {deck}
          hasUnsavedEdits={drafts.includes(deck.id)}
          onduplicate={() => duplicate(deck)}
          ondelete={() => remove(deck)}
        />
      {/each}
    </ul>
  {:else if list.decks}
    <div class="panel empty">
      <img src={iconUrl('panda')} alt="" width="80" height="80" />
      <p>{t('empty')}</p>
    </div>
  {/if}

  {#if list.deleted.length}
    <DeletedDecks decks={list.deleted} onrestore={restore} onerase={(deck) => (toErase = deck)} />
  {/if}

  {#if toErase}
    <EraseDialog
      name={nameOf(toErase)}
      isForLackOfRoom={!('at' in toErase)}
      onerase={() => erase(toErase!)}
      onclose={() => (toErase = undefined)}
    />
  {/if}
</Page>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(27em, 100%), 1fr));
    gap: 1em;
  }
  div.empty {
    display: grid;
    justify-items: center;
    gap: 0.8em;
    padding: 2em 1em;
    text-align: center;
  }
</style>
