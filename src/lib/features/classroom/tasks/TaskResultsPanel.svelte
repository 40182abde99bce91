<script lang="ts">
  import type { OwnDeck } from '$lib/decks/schema';
  import { useTexts } from '$lib/i18n/context';
  import { translator } from '$lib/i18n/siteTranslator.svelte';
  import { writeLink } from '$lib/session/link';
  import Button from '$lib/ui/Button.svelte';
  import { createCsvFile } from '$lib/ui/csv';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { bin, check, download, play, printer } from '$lib/ui/icons';
  import { downloadFile } from '$lib/ui/share';
  import { getSiteUrl } from '$lib/ui/urls';
  import UserText from '$lib/ui/UserText.svelte';
  import { classTexts } from '$messages/class';
  import { classroomTexts } from '$messages/classroom';
  import { deckTexts } from '$messages/deck';
  import { playersTexts } from '$messages/players';
  import type { TaskResults } from './classBook';
  import { cleanPupilName } from './resultLink';
  import {
    findHardestPairs,
    formatPair,
    createPracticeLink,
    summarizePupils,
  } from './resultSummary';
  import { PUPIL_NAME_LENGTH } from './triesFormat';

  interface Props {
    taskResults: TaskResults;
    decks: OwnDeck[];
    isOpen: boolean;
    onrename: (oldName: string, name: string) => void;
    ondelete: () => void;
  }

  let { taskResults, decks, isOpen, onrename, ondelete }: Props = $props();

  const t = useTexts(classTexts, classroomTexts, deckTexts, playersTexts);

  let renaming: { oldName: string; name: string } | undefined = $state();

  const { task } = $derived(taskResults);
  const pupils = $derived(summarizePupils(taskResults, translator.language));
  const hardest = $derived(findHardestPairs(task, pupils));
  const hardestPairs = $derived(hardest.map(({ pair }) => pair));
  const practiceLink = $derived(createPracticeLink(task, hardestPairs, decks));
  const headings = $derived([t('name'), t('firstScore'), t('bestScore'), t('tries')]);
  const date = $derived(
    new Date(taskResults.at).toLocaleDateString(`${translator.language}-u-nu-latn`, {
      dateStyle: 'medium',
    }),
  );

  function downloadCsv(): void {
    const rows = pupils.map(({ name, firstScore = '', bestScore, tries, wrong }) => {
      const marks = task.pairs.map(([pair]) => Number(!wrong.includes(pair)));
      return [name, firstScore, bestScore, tries, ...marks];
    });
    downloadFile(
      task.title,
      'csv',
      createCsvFile([[...headings, ...task.pairs.map(formatPair)], ...rows]),
    );
  }

  function rename(close: () => void): void {
    const { oldName, name } = renaming!;
    close();
    if (cleanPupilName(name)) onrename(oldName, cleanPupilName(name));
  }
</script>

<details class="panel task-results" bind:open={isOpen}>
  <summary>
    <h2><UserText text={task.title} /></h2>
    <span class="note">{t('about', { date, count: pupils.length })}</span>
  </summary>
  {#if isOpen}
    <div class="stack">
      <div class="scroller">
        <table>
          <thead>
            <tr>
              {#each headings as heading (heading)}<th scope="col">{heading}</th>{/each}
            </tr>
          </thead>
          <tbody>
            {#each pupils as { name, firstScore, bestScore, tries }, row (row)}
              <tr data-pupil={name} data-score={bestScore}>
                <th scope="row">
                  <button
                    class="plain-button"
                    title={t('correct')}
                    onclick={() => (renaming = { oldName: name, name })}
                  >
                    <UserText text={name} />
                  </button>
                </th>
                <td>{firstScore === undefined ? '–' : t('percent', { score: firstScore })}</td>
                <td>{t('percent', { score: bestScore })}</td>
                <td>{tries}</td>
              </tr>
            {/each}
          </tbody>
        </table>
      </div>
      {#if hardest.length}
        <table>
          <thead>
            <tr><th scope="col">{t('hardest')}</th><th scope="col">{t('pupils')}</th></tr>
          </thead>
          <tbody>
            {#each hardest as { pair, count }, index (index)}
              <tr>
                <td><UserText text={formatPair(pair)} /></td>
                <td>{t('soMany', { count, total: pupils.length })}</td>
              </tr>
            {/each}
          </tbody>
        </table>
      {/if}
      <div class="row">
        {#if hardest.length && practiceLink}
          <Button icon={play} tone="primary" href={getSiteUrl(writeLink(practiceLink))}>
            {t('practise')}
          </Button>
        {/if}
        <Button icon={printer} onclick={() => print()}>{t('print')}</Button>
        <Button icon={download} onclick={downloadCsv}>{t('csv')}</Button>
        <Button icon={bin} tone="danger" onclick={ondelete}>{t('delete')}</Button>
      </div>
    </div>
  {/if}
</details>

{#if renaming}
  <Dialog title={t('correct')} onclose={() => (renaming = undefined)}>
    {#snippet children(close)}
      <form
        class="stack"
        onsubmit={(event) => {
          event.preventDefault();
          rename(close);
        }}
      >
        <input
          type="text"
          dir="auto"
          aria-label={t('name')}
          maxlength={PUPIL_NAME_LENGTH}
          bind:value={renaming!.name}
        />
        <Button icon={check} tone="primary" onclick={() => rename(close)}>{t('done')}</Button>
      </form>
    {/snippet}
  </Dialog>
{/if}

<style>
  h2 {
    display: inline;
  }
  summary span {
    display: block;
  }
  thead {
    font-size: min(1em, 3.8vw);
  }
  .scroller {
    overflow-x: auto;
  }
  th button {
    min-width: 24px;
    min-height: 24px;
    text-align: start;
    text-decoration: underline dotted;
  }
  @media print {
    details:not([open]) {
      display: none;
    }
  }
</style>
