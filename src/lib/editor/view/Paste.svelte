<script lang="ts">
  import FilePicker from '../../components/FilePicker.svelte';
  import { photo } from '../../components/icons';
  import type { ListText } from '../../lists/options';
  import { unhurried } from '../burst';
  import type { Draft } from '../draft.svelte';
  import { useTexts } from '../../text/context';
  import { editorTexts } from '$messages/editor';
  import type { Intake } from './intake.svelte';
  import ListStep from './list/ListStep.svelte';
  import Problems from './Problems.svelte';
  import Step from './Step.svelte';

  interface Props {
    draft: Draft;
    intake: Intake;
    isOpen: boolean;
    /** Whether it follows pairs that the deck has already. */
    isSecond: boolean;
  }

  let { draft, intake, isOpen, isSecond }: Props = $props();

  /** Up to so many, the pairs change in the same frame as the text. */
  const QUICK_PAIRS = 40;

  const t = useTexts(editorTexts);

  const changeList = unhurried(
    (list: ListText, isTyped: boolean) => draft.changeList(list, isTyped),
    (_, isTyped) => isTyped && draft.pairs.length > QUICK_PAIRS,
  );

  let isDropping = $state(false);

  const hasFiles = (data: DataTransfer | null): boolean => Boolean(data?.types.includes('Files'));

  function ondragover(event: DragEvent): void {
    isDropping = hasFiles(event.dataTransfer);
    if (isDropping) event.preventDefault();
  }

  function ondrop(event: DragEvent): void {
    isDropping = false;
    if (!hasFiles(event.dataTransfer)) return;
    event.preventDefault();
    intake.add([...event.dataTransfer!.files]);
  }

  function onpaste(event: ClipboardEvent): void {
    // A spreadsheet offers its cells as a picture too, so text goes first.
    if (event.clipboardData?.getData('text/plain') || !hasFiles(event.clipboardData)) return;
    event.preventDefault();
    intake.add([...event.clipboardData!.files]);
  }
</script>

<svelte:window {ondragover} {ondrop} {onpaste} ondragleave={() => (isDropping = false)} />

<div class={{ dropping: isDropping }}>
  <Step number={isSecond ? 2 : 1} title={t(isSecond ? 'addMore' : 'paste')}>
    <ListStep
      text={draft.fields.text}
      options={draft.fields.options}
      list={draft.list}
      source={draft.source}
      leftovers={draft.fields.leftovers}
      disabled={!isOpen}
      onchange={changeList}
    >
      <FilePicker icon={photo} multiple onpick={(files) => intake.add(files)}>
        {t('pick')}
      </FilePicker>
      {#if intake.total}
        <label class="field note">
          {t('progress', { done: intake.done, total: intake.total })}
          <progress value={intake.done} max={intake.total}></progress>
        </label>
      {:else if !draft.pairs.length}
        <p class="note">{t('pickMeans')}</p>
      {/if}
      <Problems {draft} {intake} />
    </ListStep>
  </Step>
</div>

<style>
  .dropping {
    border-radius: 20px;
    outline: 3px dashed var(--brand);
    outline-offset: 4px;
  }
  progress {
    width: 100%;
    accent-color: var(--brand);
  }
</style>
