<!-- @component Step 1: the text box for a word list. It also takes picked, dropped and pasted files. -->
<script lang="ts">
  import { LIMITS } from '$lib/decks/schema';
  import Banner from '$lib/ui/Banner.svelte';
  import Button from '$lib/ui/Button.svelte';
  import FilePicker from '$lib/ui/FilePicker.svelte';
  import { cross, photo } from '$lib/ui/icons';
  import { findSizeError } from '../../import/lines';
  import { useEditor } from '../editorView.svelte';
  import ErrorBanner from '../ErrorBanner.svelte';
  import Step from '../Step.svelte';
  import { takeFiles } from '../transferredFiles';
  import ListOffer from './ListOffer.svelte';
  import ListSettings from './ListSettings.svelte';

  const MAX_LEFT_OUT_SHOWN = 12;
  /** An earlier release may have stored a text that is too large. Only its start is shown. */
  const OVERSIZED_TEXT_SHOWN = 2000;

  const editor = useEditor();
  const { t } = editor;

  let textarea: HTMLTextAreaElement;
  let heading: HTMLElement | undefined = $state();
  let isReplacingAll = false;
  let isDragging = $state(false);

  const { rows, list } = $derived(editor);
  const { listInput, leftOut } = $derived(editor.draft);
  const { sources, doneCount, errors } = $derived(editor.snapshot.context.importQueue);
  const sizeError = $derived(editor.allRows.length > LIMITS.pairs ? 'overLimit' : list.error);
  const shownText = $derived(
    findSizeError(listInput.text) ? listInput.text.slice(0, OVERSIZED_TEXT_SHOWN) : listInput.text,
  );

  /** The parsing options belong to one list, so they are reset when the whole text is replaced. */
  function setText(text: string): void {
    const previous = isReplacingAll || !text ? { options: {} } : listInput;
    editor.send({ type: 'TYPE', listInput: { ...previous, text } });
    isReplacingAll = false;
  }

  function onbeforeinput(event: InputEvent): void {
    isReplacingAll = textarea.selectionEnd - textarea.selectionStart === textarea.value.length;
    if (!event.data || !findSizeError(event.data)) return;
    // An oversized paste is kept out of the textarea, because laying it out would freeze the page.
    event.preventDefault();
    setText(event.data);
  }

  function oninput(): void {
    const text = textarea.value;
    if (findSizeError(text)) textarea.value = shownText;
    setText(text);
  }

  const addFiles = (files: File[]): void => editor.send({ type: 'ADD_FILES', sources: files });

  function ondragover(event: DragEvent): void {
    isDragging = Boolean(event.dataTransfer?.types.includes('Files'));
    if (isDragging) event.preventDefault();
  }

  function addTransferredFiles(event: DragEvent | ClipboardEvent): void {
    isDragging = false;
    const files = takeFiles(event);
    // While a dialog is open, the user would not see the rows that the files add.
    if (files.length && !document.querySelector('dialog[open]')) addFiles(files);
  }
</script>

<svelte:window
  {ondragover}
  ondrop={addTransferredFiles}
  onpaste={addTransferredFiles}
  ondragleave={() => (isDragging = false)}
/>

<div class={{ dropping: isDragging }}>
  <Step number={1} title={t(rows.length ? 'addMore' : 'paste')} bind:heading>
    <label class="field">
      {t('list')}
      <textarea
        bind:this={textarea}
        rows={rows.length ? 3 : 7}
        spellcheck="false"
        autocapitalize="off"
        disabled={!editor.isOpen}
        placeholder={t('example')}
        value={shownText}
        {onbeforeinput}
        {oninput}></textarea>
    </label>
    {#if rows.length && list.entries.length}
      <!-- The pressed button disappears, so the focus moves to the step's heading. -->
      <ListOffer onapply={() => heading?.focus({ preventScroll: true })} />
    {/if}
    <FilePicker icon={photo} multiple onpick={addFiles}>{t('pick')}</FilePicker>
    {#if editor.snapshot.hasTag('readsFiles')}
      <label class="field note">
        {t('progress', { done: doneCount, total: sources.length })}
        <progress value={doneCount} max={sources.length}></progress>
      </label>
    {:else if !rows.length && !listInput.text}
      <p class="note">{t('pickMeans')}</p>
    {/if}
    <ErrorBanner messages={[...(sizeError ? [{ key: sizeError }] : []), ...errors]} />
    {#if listInput.text.trim()}<ListSettings />{/if}
    {#if leftOut.length}
      <Banner isAlert>
        {t('leftOut')}
        {#each leftOut.slice(0, MAX_LEFT_OUT_SHOWN) as line, index (index)}
          <bdi class="muted">{line}</bdi>
        {/each}
        {#if leftOut.length > MAX_LEFT_OUT_SHOWN}…{/if}
        {#snippet action()}
          <Button
            icon={cross}
            label={t('dismiss')}
            onclick={() => editor.send({ type: 'DISMISS' })}
          />
        {/snippet}
      </Banner>
    {/if}
  </Step>
</div>

<style>
  .dropping {
    border-radius: 20px;
    outline: 3px dashed var(--brand);
    outline-offset: 4px;
  }
  bdi {
    display: block;
    margin-top: 0.3em;
  }
  progress {
    width: 100%;
    accent-color: var(--brand);
  }
  textarea {
    resize: vertical;
    /* Each line runs in the direction of its own first letter. */
    unicode-bidi: plaintext;
  }
</style>
