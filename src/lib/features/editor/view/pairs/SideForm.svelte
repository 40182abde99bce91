<!-- @component The text, picture and sound of one side, in the pair dialog. -->
<script lang="ts">
  import LibraryPicture from '$lib/decks/LibraryPicture.svelte';
  import type { Pair } from '$lib/decks/schema';
  import Button from '$lib/ui/Button.svelte';
  import FilePicker from '$lib/ui/FilePicker.svelte';
  import { cross, photo, tiles } from '$lib/ui/icons';
  import Switch from '$lib/ui/Switch.svelte';
  import type { EditorMessage } from '../../edits';
  import { isTextSide, toSideParts, type SideParts } from '../../sides';
  import { useEditor } from '../editorView.svelte';
  import ErrorBanner from '../ErrorBanner.svelte';
  import PicturePicker from '../media/PicturePicker.svelte';
  import SoundField from '../media/SoundField.svelte';
  import { takeFiles } from '../transferredFiles';
  import SideTextField from './SideTextField.svelte';

  interface Props {
    id: number;
    pair: Pair;
    sideIndex: number;
    onenter: () => void;
  }

  let { id, pair, sideIndex, onenter }: Props = $props();

  const editor = useEditor();
  const { t, send } = editor;

  let textField: SideTextField | undefined;
  /** The name that a picture filled in. Unlike a typed name, it is replaced with the picture. */
  let automaticName = '';
  let isPickerOpen = $state(false);
  let errors: EditorMessage[] = $state([]);

  const side = $derived(toSideParts(pair[sideIndex]));
  const hasPicture = $derived(Boolean(side.picture || side.icon));

  const setParts = (parts: Partial<SideParts>): void =>
    send({ type: 'CHANGE_SIDE', id, change: { sideIndex, parts } });

  /** Removes the side's picture if neither `picture` nor `icon` is given. */
  function setPicture({ picture, icon, name }: SideParts): void {
    errors = [];
    isPickerOpen = false;
    const hasTypedName = side.name && side.name !== automaticName;
    if (!hasTypedName) automaticName = name;
    setParts({ picture, icon, name: hasTypedName ? side.name : name, isWritten: true });
    textField?.focus();
  }

  function addPhoto([file]: File[]): void {
    editor.readSidePhoto(file, setPicture, (error) => {
      errors = [error];
      reportIfClosed(error);
    });
  }

  /** A photo or sound can fail after the dialog has closed. The editor's page then has to say so. */
  function reportIfClosed(error: EditorMessage): void {
    if (!textField) send({ type: 'MEDIA_FAILED', error });
  }
</script>

<div
  class="stack side"
  role="group"
  aria-label={t('side', { side: sideIndex + 1 })}
  onpaste={(event) => addPhoto(takeFiles(event))}
  ondrop={(event) => addPhoto(takeFiles(event))}
>
  <div class="face">
    {#if side.picture}
      <img src={side.picture} alt={side.name} />
    {:else if side.icon}
      <span><LibraryPicture icon={side.icon} /></span>
    {/if}
    <SideTextField bind:this={textField} {id} {pair} {sideIndex} {onenter} />
  </div>
  <div class="row fill">
    <Button icon={tiles} onclick={() => (isPickerOpen = !isPickerOpen)}>{t('usePicture')}</Button>
    <FilePicker icon={photo} accept="image/*" onpick={addPhoto}>{t('usePhoto')}</FilePicker>
    {#if hasPicture}
      <Button icon={cross} onclick={() => setPicture({ name: '' })}>{t('useText')}</Button>
    {/if}
  </div>
  <ErrorBanner messages={errors} />
  {#if isPickerOpen}
    <PicturePicker
      initialQuery={side.name || toSideParts(pair[1 - sideIndex]).name}
      onpick={(icon, name) => setPicture({ icon, name })}
    />
  {/if}
  <SoundField
    sound={side.sound}
    onchange={(sound) => setParts({ sound })}
    onfail={() => reportIfClosed({ key: 'soundFailed' })}
  />
  {#if side.sound && !hasPicture}
    <Switch
      label={t('isWritten')}
      checked={isTextSide(side)}
      onchange={(isWritten) => setParts({ isWritten })}
    />
  {/if}
</div>

<style>
  .side {
    --button-padding: 0.6em;
    padding: 0.6em 0.6em 0.8em;
    border: 2px solid var(--back);
    border-radius: 18px;
  }
  .face {
    display: flex;
    align-items: end;
    gap: 0.6em;
  }
  img,
  span {
    flex: none;
    width: 4em;
    height: 4em;
    padding: 0.2em;
    border-radius: 12px;
    background: #fff;
    object-fit: contain;
  }
  .row {
    font-size: 0.85em;
  }
</style>
