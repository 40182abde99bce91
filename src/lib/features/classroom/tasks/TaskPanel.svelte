<!-- @component One task on the class page: its title, its table and what can be done with it. -->
<script lang="ts">
  import { getDeckName } from '$lib/decks/names';
  import { parseReadyDeckId } from '$lib/decks/ready/ids';
  import { loadReadyDeck } from '$lib/decks/ready/load';
  import type { Deck } from '$lib/decks/deck';
  import { isBuiltIn } from '$lib/decks/builtIn';
  import { loadBuiltInDeck } from '$lib/decks/loadBuiltIn';
  import { LIMITS, type OwnDeck } from '$lib/decks/schema';
  import { useTexts } from '$lib/i18n/context';
  import { formatDateTime } from '$lib/i18n/dateTime';
  import { translator } from '$lib/i18n/siteTranslator.svelte';
  import { writeLink } from '$lib/session/link';
  import Button from '$lib/ui/Button.svelte';
  import ConfirmDialog from '$lib/ui/ConfirmDialog.svelte';
  import { createCsvFile } from '$lib/ui/csv';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { bin, download, pencil, play, printer } from '$lib/ui/icons';
  import { downloadFile } from '$lib/ui/share';
  import { getSiteUrl } from '$lib/ui/urls';
  import UserText from '$lib/ui/UserText.svelte';
  import { classTexts } from '$messages/class';
  import { deckTexts } from '$messages/deck';
  import type { ClassTable } from './classFormat';
  import type { ClassPage } from './classPage.svelte';
  import { findHardestPairs, getAverage, listRows } from './classRows';
  import MarksTable from './MarksTable.svelte';
  import { createPracticeLink } from './practiceLink';
  import PupilDialog from './PupilDialog.svelte';
  import RenameForm from './RenameForm.svelte';
  import { createTaskPair, formatPair } from './task';

  interface Props {
    table: ClassTable;
    classPage: ClassPage;
    decks: OwnDeck[];
    isOpen: boolean;
  }

  let props: Props = $props();

  const t = useTexts(classTexts, deckTexts);
  const { table, classPage, decks } = $derived(props);
  const { task } = $derived(table);
  // Each reload of the tables makes new objects. These two change only when their values do.
  const deckId = $derived(task.deck);
  const isOpenByDefault = $derived(props.isOpen);

  let isOpen = $derived(isOpenByDefault);
  let dialog: 'rename' | 'delete' | undefined = $state();
  let editedRowId: string | undefined = $state();
  /** The ready or built-in deck in the teacher's language. A link has the pupil's language. */
  let deck: Deck | undefined = $state.raw();

  const title = $derived(table.customTitle ?? getDeckName(deckId, task.title));
  const pairs = $derived(
    task.pairs.map((pair) => {
      const faces = deck?.pairs[pair[0]];
      return faces ? createTaskPair(pair[0], faces) : pair;
    }),
  );
  const rows = $derived(listRows(table, translator.language));
  const average = $derived(getAverage(rows, 'firstScore'));
  const editedRow = $derived(rows.find(({ id }) => id === editedRowId));
  const hardest = $derived(findHardestPairs(task, rows));

  async function loadDeck(id: string): Promise<void> {
    if (isBuiltIn(id)) deck = await loadBuiltInDeck(id);
    else if (parseReadyDeckId(id)) deck = await loadReadyDeck(id);
  }

  // If the deck cannot be loaded, the table keeps the names from the link.
  $effect(() => {
    if (isOpen) loadDeck(deckId).catch(() => {});
  });

  function downloadCsv(): void {
    const headings = [t('name'), t('firstScore'), t('bestScore'), t('tries')];
    const lines = rows.map(({ name, firstScore = '', bestScore, tries, wrong }) => {
      const marks = pairs.map(([pair]) => Number(!wrong.includes(pair)));
      return [name, firstScore, bestScore, tries, ...marks];
    });
    downloadFile(title, 'csv', createCsvFile([[...headings, ...pairs.map(formatPair)], ...lines]));
  }
</script>

<details class="panel" bind:open={isOpen}>
  <summary>
    <h2><UserText text={title} /></h2>
    <span class="note">
      {t('about', { date: formatDateTime(table.at, translator.language), count: rows.length })}
      {#if average !== undefined}· {t('averageIs', { score: average })}{/if}
    </span>
  </summary>
  {#if isOpen}
    {const practiceLink = $derived(hardest.length && createPracticeLink(task, hardest, decks))}
    <div class="stack">
      {#if rows.length}
        <MarksTable {title} {pairs} {rows} onedit={(id) => (editedRowId = id)} />
      {:else}
        <p>{t('waiting')}</p>
      {/if}
      <div class="row">
        {#if practiceLink}
          <Button icon={play} tone="primary" href={getSiteUrl(writeLink(practiceLink))}>
            {t('practise')}
          </Button>
        {/if}
        {#if rows.length}
          <Button icon={printer} onclick={() => print()}>{t('print')}</Button>
          <Button icon={download} onclick={downloadCsv}>{t('csv')}</Button>
        {/if}
        <Button icon={pencil} onclick={() => (dialog = 'rename')}>{t('renameTask')}</Button>
        <Button icon={bin} tone="danger" onclick={() => (dialog = 'delete')}>
          {t('deleteTask')}
        </Button>
      </div>
    </div>
  {/if}
</details>

{#if editedRow}
  <PupilDialog
    {task}
    row={editedRow}
    {rows}
    {classPage}
    onclose={() => (editedRowId = undefined)}
  />
{:else if dialog === 'rename'}
  <Dialog title={t('renameTask')} onclose={() => (dialog = undefined)}>
    {#snippet children(close)}
      <RenameForm
        label={t('taskName')}
        name={title}
        maxLength={LIMITS.nameLength}
        onrename={(customTitle) => classPage.change(task, (stored) => ({ ...stored, customTitle }))}
        ondone={close}
      />
    {/snippet}
  </Dialog>
{:else if dialog === 'delete'}
  <ConfirmDialog
    title={t('deleteQuestion', { name: title })}
    confirmLabel={t('delete')}
    onconfirm={() => classPage.delete(table, title)}
    onclose={() => (dialog = undefined)}
  >
    {#if table.results.length}<p>{t('deleteMeans', { count: table.results.length })}</p>{/if}
  </ConfirmDialog>
{/if}

<style>
  h2 {
    display: inline;
    margin-inline-end: 0.4em;
  }
  summary span {
    display: inline-block;
  }
  @media print {
    details {
      padding: 0;
      box-shadow: none;
    }
    details:not([open]) {
      display: none;
    }
  }
</style>
