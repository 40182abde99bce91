<script lang="ts">
  import { tick } from 'svelte';
  import { afterNavigate, replaceState } from '$app/navigation';
  import { readResults, type Unread } from '$lib/features/classroom/tasks/resultLink';
  import { renamed } from '$lib/features/classroom/tasks/table';
  import { triesIn } from '$lib/features/classroom/tasks/tries';
  import Banner from '$lib/ui/Banner.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { restart } from '$lib/ui/icons';
  import { scripts } from '$lib/ui/live.svelte';
  import { DeckList } from '$lib/features/my-decks/deckList.svelte';
  import { focusHeading } from '$lib/ui/focus';
  import Page from '$lib/app/Page.svelte';
  import { local } from '$lib/features/players/stores';
  import {
    classBookFormat,
    mergedClassBook,
    sheetKey,
    type Sheet,
  } from '$lib/features/classroom/tasks/classBook';
  import { useTexts } from '$lib/i18n/context';
  import { classTexts } from '$messages/class';
  import { classroomTexts } from '$messages/classroom';
  import { deckTexts } from '$messages/deck';
  import TaskSheet from '$lib/features/classroom/tasks/TaskSheet.svelte';

  const t = useTexts(classTexts, classroomTexts, deckTexts);
  const list = new DeckList();

  let sheets: Sheet[] = $state.raw([]);
  let arrived: Sheet[] = $state.raw([]);
  let news: string[] = $state.raw([]);
  let unread: Unread[] = $state.raw([]);
  /** Latest first. Undo brings back one at a time. */
  let deleted: Sheet[] = $state.raw([]);
  let pasted = $state('');
  let newsBox: HTMLElement;

  /** A camera opens each link in a new tab, so every change starts from this. */
  const stored = (): Sheet[] => local.read(classBookFormat)?.sheets ?? [];
  const countOf = (all: Sheet[]): number => all.flatMap(({ results }) => results).length;
  const opened = $derived((arrived.length ? arrived : sheets.slice(0, 1)).map(sheetKey));

  function keep(changed: Sheet[]): boolean {
    sheets = changed;
    return local.write(classBookFormat, { sheets });
  }

  function add(added: Sheet[]): boolean {
    arrived = added;
    return keep(mergedClassBook({ sheets: stored() }, { sheets: added }).sheets);
  }

  /** Gives whether all of the text has been read and kept. */
  async function take(text: string): Promise<boolean> {
    const readings = await readResults(text);
    const found = readings.filter((reading) => 'result' in reading);
    const before = countOf(stored());
    unread = readings.filter((reading) => 'fault' in reading);
    news = text && !readings.length ? [t('noLinks')] : [];
    if (!found.length) return false;
    const sent = found.map(({ task, result }) => ({ task, at: Date.now(), results: [result] }));
    const isKept = add(sent);
    const added = countOf(sheets) - before;
    const isOwn = triesIn(local).some(({ seed }) => seed === found[0].result.seed);
    news = [t('added', { added, known: found.length - added }), ...(isOwn ? [t('madeHere')] : [])];
    return isKept && !unread.length;
  }

  async function takePasted(text: string): Promise<void> {
    // Chromium may report one insertion once for each of its lines.
    if (text === pasted) return;
    pasted = text;
    if ((await take(text)) && pasted === text) pasted = '';
  }

  async function takeAddress(): Promise<void> {
    if (await take(location.hash)) replaceState(location.pathname + location.search, {});
  }

  function rename(sheet: Sheet, old: string, name: string): void {
    const corrected = (each: Sheet): Sheet =>
      sheetKey(each) === sheetKey(sheet) ? renamed(each, old, name) : each;
    keep(stored().map(corrected));
  }

  async function remove(sheet: Sheet): Promise<void> {
    keep(stored().filter((each) => sheetKey(each) !== sheetKey(sheet)));
    deleted = [sheet, ...deleted];
    news = [];
    await tick();
    newsBox.querySelector('button')?.focus();
  }

  function undo(): void {
    add(deleted.slice(0, 1));
    deleted = deleted.slice(1);
    focusHeading();
  }

  afterNavigate(() => {
    sheets = stored();
    void list.load();
    void takeAddress();
  });
</script>

<svelte:window onhashchange={takeAddress} onstorage={() => (sheets = stored())} />

<Page title={t('results')}>
  <label class="field">
    {t('paste')}
    <textarea dir="auto" rows="2" disabled={!scripts.areLive} bind:value={() => pasted, takePasted}
    ></textarea>
  </label>
  <div
    class={['stack', { unseen: !news.length && !unread.length && !deleted.length }]}
    aria-live="polite"
    bind:this={newsBox}
  >
    {#if deleted.length}
      <Banner>
        {t('deleted', { name: deleted[0].task.title })}
        {#snippet action()}<Button icon={restart} onclick={undo}>{t('undo')}</Button>{/snippet}
      </Banner>
    {/if}
    {#if news.length}<Banner>{news.join(' ')}</Banner>{/if}
    {#each unread as { fault, name }, index (index)}
      <Banner isAlert>{t(fault, { name })}</Banner>
    {/each}
  </div>
  {#each sheets as sheet (sheetKey(sheet))}
    <TaskSheet
      {sheet}
      decks={list.decks ?? []}
      isOpen={opened.includes(sheetKey(sheet))}
      onrename={(old, name) => rename(sheet, old, name)}
      ondelete={() => remove(sheet)}
    />
  {:else}
    <p class="panel">{t('none')}</p>
  {/each}
  <p class="note">{t('ownWord')}</p>
</Page>

<style>
  /* Only the open tasks are printed. These rules outlive the page, so each asks for them. */
  @media print {
    :global(:root:has(.sheet-of-task)) {
      --ink: #000;
      --soft: #000;
      color-scheme: light !important;
      background: none !important;
    }
    :global(.page:has(.sheet-of-task) :is(nav, footer, .tools, .field, .banner, .button)) {
      display: none;
    }
  }
</style>
