<script lang="ts">
  import { commonTexts } from '$messages/common';
  import { editorTexts } from '$messages/editor';
  import Banner from '$lib/ui/Banner.svelte';
  import Button from '$lib/ui/Button.svelte';
  import FilePicker from '$lib/ui/FilePicker.svelte';
  import { cross, photo } from '$lib/ui/icons';
  import { LIMITS } from '$lib/decks/schema';
  import type { ParsedList } from '../../import/read';
  import { useTexts } from '$lib/i18n/context';
  import type { Box } from '../../box';
  import ListBox from './ListBox.svelte';
  import ListChoice from './ListSettings.svelte';
  import ListOffer from './ListActions.svelte';
  import Messages from '../Messages.svelte';
  import type { EditorProps } from '../props';
  import Step from '../Step.svelte';

  interface Props extends EditorProps {
    list: ParsedList;
    /** How many of the list's pairs the deck does not have yet. */
    freshCount: number;
  }

  let { snapshot, send, list, freshCount }: Props = $props();

  const MOST_NAMED = 12;

  const t = useTexts(editorTexts, commonTexts);

  let isDropping = $state(false);

  const { draft, intake } = $derived(snapshot.context);
  const { box, rows, leftOut } = $derived(draft);
  const fault = $derived(rows.length + freshCount > LIMITS.pairs ? 'overLimit' : list.fault);

  const onchange = (box: Box): void => send({ type: 'TYPE', box });
  const add = (files: Iterable<File>): void => send({ type: 'ADD_FILES', files: [...files] });
  const hasFiles = (data: DataTransfer | null): boolean => Boolean(data?.types.includes('Files'));

  function ondragover(event: DragEvent): void {
    isDropping = hasFiles(event.dataTransfer);
    if (isDropping) event.preventDefault();
  }

  function ondrop(event: DragEvent): void {
    isDropping = false;
    if (!hasFiles(event.dataTransfer)) return;
    event.preventDefault();
    add(event.dataTransfer!.files);
  }

  function onpaste(event: ClipboardEvent): void {
    // A spreadsheet offers its cells as a picture too, so text goes first.
    if (event.clipboardData?.getData('text/plain') || !hasFiles(event.clipboardData)) return;
    event.preventDefault();
    add(event.clipboardData!.files);
  }
</script>

<svelte:window {ondragover} {ondrop} {onpaste} ondragleave={() => (isDropping = false)} />

<div class={{ dropping: isDropping }}>
  <Step number={1} title={t(rows.length ? 'addMore' : 'paste')}>
    <ListBox
      {box}
      isSmall={rows.length > 0}
      disabled={!snapshot.hasTag('acceptsInput')}
      {onchange}
    />
    {#if rows.length && list.entries.length}<ListOffer {draft} {list} {freshCount} {send} />{/if}
    <FilePicker icon={photo} multiple onpick={add}>{t('pick')}</FilePicker>
    {#if snapshot.hasTag('readsFiles')}
      <label class="field note">
        {t('progress', { done: intake.done, total: intake.files.length })}
        <progress value={intake.done} max={intake.files.length}></progress>
      </label>
    {:else if !rows.length && !box.text}
      <p class="note">{t('pickMeans')}</p>
    {/if}
    <Messages messages={[...(fault ? [{ key: fault }] : []), ...intake.refusals]} />
    {#if box.text.trim()}<ListChoice {box} {list} {onchange} />{/if}
    {#if leftOut.length}
      <Banner isAlert>
        {t('leftOut')}
        {#each leftOut.slice(0, MOST_NAMED) as line, index (index)}<bdi>{line}</bdi>{/each}
        {#if leftOut.length > MOST_NAMED}…{/if}
        {#snippet action()}
          <Button icon={cross} label={t('dismiss')} onclick={() => send({ type: 'DISMISS' })} />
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
    color: var(--soft);
  }
  progress {
    width: 100%;
    accent-color: var(--brand);
  }
</style>
