<!-- @component Shows how the list in the text box was parsed, and lets the user correct that. -->
<script lang="ts">
  import { listTexts } from '$messages/list';
  import { LIMITS } from '$lib/decks/schema';
  import { useTexts } from '$lib/i18n/context';
  import { translator } from '$lib/i18n/siteTranslator.svelte';
  import Banner from '$lib/ui/Banner.svelte';
  import Button from '$lib/ui/Button.svelte';
  import ConfirmDialog from '$lib/ui/ConfirmDialog.svelte';
  import Select from '$lib/ui/Select.svelte';
  import Switch from '$lib/ui/Switch.svelte';
  import type { EditorMessage } from '../../edits';
  import { changeEncoding, ENCODINGS, getSheetList } from '../../import/file';
  import { LAYOUTS, LINES_PER_CARD, LONE_LINES } from '../../import/options';
  import type { ListOptions, ListText } from '../../import/options';
  import { SEPARATORS } from '../../import/separators';
  import { setHeading } from '../../import/structure';
  import { abbreviate, useEditor } from '../editorView.svelte';
  import ErrorBanner from '../ErrorBanner.svelte';
  import ListTable from './ListTable.svelte';

  /** More messages than this would push the table, which marks every bad line, off the screen. */
  const MAX_PROBLEMS_SHOWN = 5;
  const LANGUAGES_PER_ENCODING = 3;
  const MAX_MARK_LENGTH = 20;

  const t = useTexts(listTexts);
  const editor = useEditor();
  const id = $props.id();

  let summary: HTMLElement;
  /** Keeps the table open when a choice resolves the ambiguity, so that it does not close mid-use. */
  let hasChosen = $state(false);
  /** The list of another sheet, while the user is asked whether it may replace an edited list. */
  let pendingSheet: ListText | undefined = $state.raw();

  const { list } = $derived(editor);
  const { listInput } = $derived(editor.draft);
  const { text, options, source } = $derived(listInput);
  const hasOptions = $derived(Object.keys(options).length > 0);
  const isAsking = $derived(
    list.isInDoubt || (hasChosen && hasOptions) || Boolean(options.encoding),
  );
  let isOpen = $derived(isAsking);

  const { problems, unclearCard, markup, loneLines, columns, part, heading, linesPerCard } =
    $derived(list);
  const sheets = $derived(source && 'sheets' in source ? source.sheets : []);
  const sheet = $derived(sheets.at(options.sheet ?? 0));
  const singleCount = $derived(list.entries.filter(({ pair }) => pair.length === 1).length);
  const hasLineChoice = $derived(singleCount > 0 || linesPerCard > 1 || 'linesPerCard' in options);
  const hasChoice = $derived(isAsking || hasLineChoice || heading || 'hasHeading' in options);
  const separators = $derived(SEPARATORS.filter((each) => each !== 'twoLines' || linesPerCard > 1));
  const messages = $derived.by(() => {
    const shown = problems
      .slice(0, MAX_PROBLEMS_SHOWN)
      .map(({ error, line, text }): EditorMessage => ({
        key: error,
        values: { line, text: abbreviate(text) },
      }));
    const count = problems.length - shown.length;
    if (count) shown.push({ key: 'moreLines', values: { count } });
    if (unclearCard) shown.push({ key: 'unclearCard', values: { text: abbreviate(unclearCard) } });
    if (sheet?.hasPictures) shown.push({ key: 'sheetPictures', values: { file: source!.name } });
    return shown;
  });

  function changeList(changes: Partial<ListText>): void {
    editor.send({ type: 'TYPE', listInput: { ...listInput, ...changes } });
  }

  function setOptions(changes: ListOptions): void {
    hasChosen = true;
    changeList({ options: { ...options, ...changes } });
  }

  /** A new separator produces different columns, so the chosen columns are reset. */
  function setSeparator(changes: ListOptions): void {
    const reset = { separator: undefined, mark: undefined, linesPerCard: undefined };
    setOptions({ ...reset, columns: undefined, ...changes });
  }

  function chooseSheet(index: number): void {
    if (text === sheet?.text) changeList(getSheetList(sheets, index));
    else pendingSheet = getSheetList(sheets, index);
  }

  /** The pressed button disappears with its banner, so the focus moves to the summary. */
  function answerQuestion(changes: ListOptions): void {
    summary.focus();
    setSeparator(changes);
  }

  /** The label lists languages, because few users know the name of their encoding. */
  function getEncodingLabel(encoding: string): string {
    const { name, languages } = ENCODINGS.find(({ label }) => label === encoding)!;
    const displayNames = new Intl.DisplayNames(translator.language, { type: 'language' });
    const names = languages.slice(0, LANGUAGES_PER_ENCODING).map((tag) => displayNames.of(tag));
    return [name, ...names].join(' · ');
  }
</script>

<ErrorBanner {messages} />
<div class="stack" data-list-choice={hasChoice ? '' : undefined}>
  {#if options.encoding && source && 'blob' in source}
    <Banner isAlert>{t('notUtf8', { file: source.name })}</Banner>
    <Select
      label={t('encoding')}
      value={options.encoding}
      options={ENCODINGS.map(({ label }) => label)}
      getLabel={getEncodingLabel}
      onchange={async (encoding) =>
        changeList(await changeEncoding(listInput, source.blob, encoding))}
    />
  {:else if options.encoding}
    <Banner>{t('wasNotUtf8')}</Banner>
  {:else if sheets.length > 1}
    <Select
      label={t('sheet')}
      value={options.sheet ?? 0}
      options={[...sheets.keys()]}
      getLabel={(index) => sheets[index].name}
      onchange={chooseSheet}
    />
  {/if}
  {#if part}
    {const { pairs } = LIMITS}
    <Banner isAlert>{t('tooMany', { total: part.total, pairs })}</Banner>
    <Select
      label={t('part')}
      value={part.index}
      options={[...Array(Math.ceil(part.total / pairs)).keys()]}
      getLabel={(index) => `${index * pairs + 1}–${Math.min(part.total, (index + 1) * pairs)}`}
      onchange={(index) => setOptions({ part: index })}
    />
  {/if}
  {#if singleCount && !(list.missedSeparator && isOpen)}
    <Banner>{t('selfPaired', { count: singleCount })}</Banner>
  {/if}
  <Switch
    label={t('hasHeading')}
    note={heading &&
      t('headingLeftOut', { text: abbreviate(heading.cells.filter(Boolean).join(', ')) })}
    checked={Boolean(heading)}
    onchange={(isOn) => changeList({ options: setHeading(options, list.firstRow, isOn) })}
  />
  <details bind:open={isOpen}>
    <summary bind:this={summary}>{t('guesses')}</summary>
    <div class="stack">
      {#if list.unusedColumns}
        <!-- One unused column usually holds notes. Two may be a second table, so they get an alert. -->
        <p class="note" role={list.unusedColumns > 1 ? 'alert' : undefined}>
          {t('unusedColumns', { front: columns[0] + 1, back: columns[1] + 1 })}
        </p>
      {/if}
      {#if isOpen}<ListTable onchange={setOptions} />{/if}
      {#if markup}
        <Switch
          label={t('markup', { example: markup.kind === 'html' ? '<b>' : '**' })}
          checked={markup.isRemoved}
          onchange={(isRemoved) => setOptions({ markup: isRemoved ? markup.kind : 'none' })}
        />
      {/if}
      {#each ['isNumbered', 'hasBullets'] as const as option (option)}
        {#if list[option] !== undefined}
          <Switch
            label={t(option)}
            checked={list[option]}
            onchange={(isOn) => setOptions({ [option]: isOn })}
          />
        {/if}
      {/each}
      {#if list.width > 2 || list.missedSeparator || options.layout}
        <Select
          label={t('layout')}
          value={options.layout ?? 'onePair'}
          options={LAYOUTS}
          getLabel={t}
          onchange={(layout) => setOptions({ layout })}
        />
      {/if}
      {#if list.missedSeparator}
        {const { mark } = $derived(list.missedSeparator)}
        <Banner isAlert={options.sheet === undefined}>{t('unparted')}</Banner>
        <div class="row">
          {#if mark}
            <Button tone="accent" onclick={() => answerQuestion({ mark })}>
              {t('useMark', { mark: abbreviate(mark, MAX_MARK_LENGTH) })}
            </Button>
          {/if}
          <Button onclick={() => answerQuestion({ separator: 'none' })}>{t('keepSingle')}</Button>
        </div>
      {/if}
      <div class="row field-row">
        <Select
          label={t('partedBy')}
          value={options.mark && linesPerCard === 1 ? 'ownMark' : list.separator}
          options={options.mark ? (['ownMark', ...separators] as const) : separators}
          getLabel={t}
          onchange={(separator) => separator !== 'ownMark' && setSeparator({ separator })}
        />
        <label class="field">
          {t('separator')}
          <input
            type="text"
            dir="auto"
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            maxlength={MAX_MARK_LENGTH}
            aria-describedby={id}
            value={options.mark ?? ''}
            oninput={({ currentTarget }) =>
              setSeparator({ mark: currentTarget.value || undefined })}
          />
        </label>
      </div>
      <p class="note" {id}>{t('separatorMeans')}</p>
      {#if loneLines}
        <Select
          label={t('loneLines')}
          value={loneLines}
          options={LONE_LINES}
          getLabel={t}
          onchange={(loneLines) => setOptions({ loneLines })}
        />
      {/if}
    </div>
  </details>
  {#if hasLineChoice || isOpen}
    <Select
      label={t('linesPerCard')}
      value={linesPerCard}
      options={LINES_PER_CARD}
      getLabel={String}
      onchange={(linesPerCard) => setOptions({ linesPerCard, columns: undefined })}
    />
  {/if}
</div>

{#if pendingSheet}
  <ConfirmDialog
    title={t('sheetQuestion')}
    confirmLabel={t('switchSheet')}
    onconfirm={() => changeList(pendingSheet!)}
    onclose={() => (pendingSheet = undefined)}
  />
{/if}

<style>
  .field-row > :global(:first-child) {
    flex: 3 1 12em;
  }
  label {
    flex: 1 1 7em;
  }
</style>
