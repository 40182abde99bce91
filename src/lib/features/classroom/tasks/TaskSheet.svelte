<script lang="ts">
  import { tidyName } from './resultLink';
  import { hardestOf, pairName, practiceOf, pupilsOf } from './table';
  import Button from '$lib/ui/Button.svelte';
  import { csvFile } from '$lib/ui/csv';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { bin, check, download, play } from '$lib/ui/icons';
  import { saveFile } from '$lib/ui/share';
  import UserText from '$lib/ui/UserText.svelte';
  import type { OwnDeck } from '$lib/decks/model';
  import { writeLink } from '$lib/session/link';
  import { PRINTER } from '../share/icons';
  import { translator } from '$lib/i18n/language.svelte';
  import { siteUrl } from '$lib/ui/urls';
  import type { Sheet } from './classBook';
  import { PUPIL_NAME_LENGTH } from './triesFormat';
  import { useTexts } from '$lib/i18n/context';
  import { classTexts } from '$messages/class';
  import { classroomTexts } from '$messages/classroom';
  import { deckTexts } from '$messages/deck';
  import { playersTexts } from '$messages/players';

  interface Props {
    sheet: Sheet;
    decks: OwnDeck[];
    isOpen: boolean;
    onrename: (old: string, name: string) => void;
    ondelete: () => void;
  }

  let { sheet, decks, isOpen, onrename, ondelete }: Props = $props();

  const t = useTexts(classTexts, classroomTexts, deckTexts, playersTexts);

  let editing: { old: string; name: string } | undefined = $state();

  const { task } = $derived(sheet);
  const pupils = $derived(pupilsOf(sheet, translator.language));
  const hardest = $derived(hardestOf(task, pupils));
  const wanted = $derived(hardest.map(({ pair }) => pair));
  const practice = $derived(practiceOf(task, wanted, decks));
  const headings = $derived([t('name'), t('firstScore'), t('bestScore'), t('tries')]);
  const date = $derived(
    new Date(sheet.at).toLocaleDateString(`${translator.language}-u-nu-latn`, {
      dateStyle: 'medium',
    }),
  );

  function saveCsv(): void {
    const rows = pupils.map(({ name, first = '', best, tries, wrong }) => {
      const marks = task.pairs.map(([place]) => Number(!wrong.includes(place)));
      return [name, first, best, tries, ...marks];
    });
    saveFile(task.title, 'csv', csvFile([[...headings, ...task.pairs.map(pairName)], ...rows]));
  }

  function rename(close: () => void): void {
    const { old, name } = editing!;
    close();
    if (tidyName(name)) onrename(old, tidyName(name));
  }
</script>

<details class="panel sheet-of-task" bind:open={isOpen}>
  <summary>
    <h2><UserText text={task.title} /></h2>
    <span class="note">{t('about', { date, count: pupils.length })}</span>
  </summary>
  {#if isOpen}
    <div class="stack">
      <div class="scrolls">
        <table>
          <thead>
            <tr>
              {#each headings as heading (heading)}<th scope="col">{heading}</th>{/each}
            </tr>
          </thead>
          <tbody>
            {#each pupils as { name, first, best, tries }, row (row)}
              <tr data-pupil={name} data-score={best}>
                <th scope="row">
                  <button title={t('correct')} onclick={() => (editing = { old: name, name })}>
                    <UserText text={name} />
                  </button>
                </th>
                <td>{first === undefined ? '–' : t('percent', { score: first })}</td>
                <td>{t('percent', { score: best })}</td>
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
                <td><UserText text={pairName(pair)} /></td>
                <td>{t('soMany', { count, total: pupils.length })}</td>
              </tr>
            {/each}
          </tbody>
        </table>
      {/if}
      <div class="row">
        {#if hardest.length && practice}
          <Button icon={play} tone="primary" href={siteUrl(writeLink(practice))}>
            {t('practise')}
          </Button>
        {/if}
        <Button icon={PRINTER} onclick={() => print()}>{t('print')}</Button>
        <Button icon={download} onclick={saveCsv}>{t('csv')}</Button>
        <Button icon={bin} tone="danger" onclick={ondelete}>{t('delete')}</Button>
      </div>
    </div>
  {/if}
</details>

{#if editing}
  <Dialog title={t('correct')} onclose={() => (editing = undefined)}>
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
          bind:value={editing!.name}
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
  .scrolls {
    overflow-x: auto;
  }
  th button {
    min-width: 24px;
    min-height: 24px;
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    text-align: start;
    text-decoration: underline dotted;
    cursor: pointer;
  }
  @media print {
    details:not([open]) {
      display: none;
    }
  }
</style>
