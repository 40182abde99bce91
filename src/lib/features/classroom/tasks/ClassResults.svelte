<script lang="ts">
  import { tick } from 'svelte';
  import { afterNavigate, replaceState } from '$app/navigation';
  import { DeckList } from '$lib/features/my-decks/deckList.svelte';
  import { local } from '$lib/features/players/stores';
  import { useTexts } from '$lib/i18n/context';
  import Banner from '$lib/ui/Banner.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { restart } from '$lib/ui/icons';
  import LiveRegion from '$lib/ui/LiveRegion.svelte';
  import { isHydrated, focusHeading } from '$lib/ui/page.svelte';
  import { classTexts } from '$messages/class';
  import { classroomTexts } from '$messages/classroom';
  import { deckTexts } from '$messages/deck';
  import { classBookFormat, mergeClassBooks, getTaskKey, type TaskResults } from './classBook';
  import { readResultLinks, type UnreadableLink } from './resultLink';
  import { renamePupil } from './resultSummary';
  import TaskResultsPanel from './TaskResultsPanel.svelte';
  import { listTries } from './tries';

  const t = useTexts(classTexts, classroomTexts, deckTexts);
  const deckList = new DeckList();

  let tasks: TaskResults[] = $state.raw([]);
  let lastAdded: TaskResults[] = $state.raw([]);
  let messages: string[] = $state.raw([]);
  let unreadable: UnreadableLink[] = $state.raw([]);
  /** Newest first. Undo restores one task at a time. */
  let deleted: TaskResults[] = $state.raw([]);
  let pasted = $state('');
  let undoBanner: HTMLElement | undefined = $state();

  /** Every change starts from storage, because a phone's camera opens each link in a new tab. */
  const readStored = (): TaskResults[] => local.read(classBookFormat)?.sheets ?? [];
  const countResults = (all: TaskResults[]): number => all.flatMap(({ results }) => results).length;
  const openKeys = $derived((lastAdded.length ? lastAdded : tasks.slice(0, 1)).map(getTaskKey));

  function save(changed: TaskResults[]): boolean {
    tasks = changed;
    return local.write(classBookFormat, { sheets: tasks });
  }

  function add(added: TaskResults[]): boolean {
    lastAdded = added;
    return save(mergeClassBooks({ sheets: readStored() }, { sheets: added }).sheets);
  }

  /** Returns whether every link in the text was read and saved. */
  async function importLinks(text: string): Promise<boolean> {
    const links = await readResultLinks(text);
    const found = links.filter((link) => 'result' in link);
    const before = countResults(readStored());
    unreadable = links.filter((link) => 'error' in link);
    messages = text && !links.length ? [t('noLinks')] : [];
    if (!found.length) return false;
    const incoming = found.map(({ task, result }) => ({ task, at: Date.now(), results: [result] }));
    const isSaved = add(incoming);
    const added = countResults(tasks) - before;
    const isFromThisDevice = listTries(local).some(({ seed }) => seed === found[0].result.seed);
    messages = [
      t('added', { added, known: found.length - added }),
      ...(isFromThisDevice ? [t('madeHere')] : []),
    ];
    return isSaved && !unreadable.length;
  }

  async function importPasted(text: string): Promise<void> {
    // Chromium may report one insertion once for each of its lines.
    if (text === pasted) return;
    pasted = text;
    if ((await importLinks(text)) && pasted === text) pasted = '';
  }

  async function importFromUrl(): Promise<void> {
    if (await importLinks(location.hash)) replaceState(location.pathname + location.search, {});
  }

  function rename(taskResults: TaskResults, oldName: string, name: string): void {
    const applyRename = (each: TaskResults): TaskResults =>
      getTaskKey(each) === getTaskKey(taskResults) ? renamePupil(each, oldName, name) : each;
    save(readStored().map(applyRename));
  }

  async function remove(taskResults: TaskResults): Promise<void> {
    save(readStored().filter((each) => getTaskKey(each) !== getTaskKey(taskResults)));
    deleted = [taskResults, ...deleted];
    messages = [];
    await tick();
    undoBanner?.querySelector('button')?.focus();
  }

  function undo(): void {
    add(deleted.slice(0, 1));
    deleted = deleted.slice(1);
    focusHeading();
  }

  afterNavigate(() => {
    tasks = readStored();
    void deckList.load();
    void importFromUrl();
  });
</script>

<svelte:window onhashchange={importFromUrl} onstorage={() => (tasks = readStored())} />

<label class="field">
  {t('paste')}
  <textarea dir="auto" rows="2" disabled={!isHydrated()} bind:value={() => pasted, importPasted}
  ></textarea>
</label>
<LiveRegion class="stack" isHidden={!messages.length && !unreadable.length && !deleted.length}>
  {#if deleted.length}
    <div bind:this={undoBanner}>
      <Banner>
        {t('deleted', { name: deleted[0].task.title })}
        {#snippet action()}<Button icon={restart} onclick={undo}>{t('undo')}</Button>{/snippet}
      </Banner>
    </div>
  {/if}
  {#if messages.length}<Banner>{messages.join(' ')}</Banner>{/if}
  {#each unreadable as { error, name }, index (index)}
    <Banner isAlert>{t(error, { name })}</Banner>
  {/each}
</LiveRegion>
{#each tasks as taskResults (getTaskKey(taskResults))}
  <TaskResultsPanel
    {taskResults}
    decks={deckList.decks ?? []}
    isOpen={openKeys.includes(getTaskKey(taskResults))}
    onrename={(oldName, name) => rename(taskResults, oldName, name)}
    ondelete={() => remove(taskResults)}
  />
{:else}
  <p class="panel">{t('none')}</p>
{/each}
<p class="note">{t('ownWord')}</p>

<style>
  /*
   * Prints only the open tasks. Global styles stay loaded after navigation, so each rule checks
   * with :has() that the results are shown.
   */
  @media print {
    :global(:root:has(.task-results)) {
      --ink: #000;
      --soft: #000;
      color-scheme: light !important;
      background: none !important;
    }
    :global(.page:has(.task-results) :is(nav, footer, .tools, .field, .banner, .button)) {
      display: none;
    }
  }
</style>
