<script lang="ts">
  import LibraryPicture from '../../site/decks/LibraryPicture.svelte';
  import Banner from '../../components/Banner.svelte';
  import Button from '../../components/Button.svelte';
  import FilePicker from '../../components/FilePicker.svelte';
  import { cross, photo, tiles } from '../../components/icons';
  import Switch from '../../components/Switch.svelte';
  import { readPhoto, type PhotoFault } from '../photo';
  import { isWritten, type RichSide } from '../sides';
  import { useTexts } from '../../text/context';
  import { editorTexts } from '$messages/editor';
  import { LIMIT_VALUES } from '../../site/decks/deckFiles';
  import PicturePicker from './pictures/PicturePicker.svelte';
  import SoundField from './sounds/SoundField.svelte';

  interface Props {
    number: number;
    side: RichSide;
    /** Of the other side: the library is searched for them while this side has none. */
    otherWords: string;
    languages: [string, string];
    onchange: (changes: Partial<RichSide>) => void;
    onbusy: (isBusy: boolean) => void;
    onenter: () => void;
  }

  let { number, side, otherWords, languages, onchange, onbusy, onenter }: Props = $props();

  const t = useTexts(editorTexts);

  let field: HTMLElement;
  /** A name that came with a picture also goes with it. */
  let givenName = '';
  let isChoosing = $state(false);
  let problem: { fault: PhotoFault; file: string } | undefined = $state();

  const hasPicture = $derived(Boolean(side.picture || side.icon));
  const label = $derived(isWritten(side) ? 'sideText' : hasPicture ? 'sideName' : 'soundName');

  function show(picture: Pick<RichSide, 'picture' | 'icon'>, name: string): void {
    [problem, isChoosing] = [undefined, false];
    const none = { picture: undefined, icon: undefined };
    const isOwnName = side.name && side.name !== givenName;
    if (!isOwnName) givenName = name;
    onchange({ ...none, ...picture, name: isOwnName ? side.name : name, isWritten: true });
    field.focus();
  }

  async function pick([file]: File[]): Promise<void> {
    onbusy(true);
    const read = await readPhoto(file);
    onbusy(false);
    if ('fault' in read) problem = { fault: read.fault, file: file.name };
    else if (field) show(read, read.name);
  }

  function takeSound(sound: string | undefined): void {
    // A side that has no words yet is meant to be heard, not read.
    onchange({ sound, ...(!side.sound && { isWritten: side.name.trim() !== '' }) });
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    // Otherwise the same key would press the button that gets the focus back.
    event.preventDefault();
    onenter();
  }
</script>

<div class="stack side" role="group" aria-label={t('side', { side: number })}>
  <div class="face">
    {#if side.picture}
      <img src={side.picture} alt={side.name} />
    {:else if side.icon}
      <span><LibraryPicture icon={side.icon} /></span>
    {/if}
    <label class="field">
      {t(label, { side: number })}
      <textarea
        bind:this={field}
        dir="auto"
        rows={Math.min(4, side.name.split('\n').length)}
        enterkeyhint="done"
        value={side.name}
        oninput={({ currentTarget }) => onchange({ name: currentTarget.value })}
        {onkeydown}></textarea>
    </label>
  </div>
  <div class="row">
    <Button icon={tiles} onclick={() => (isChoosing = !isChoosing)}>{t('usePicture')}</Button>
    <FilePicker icon={photo} accept="image/*" onpick={pick}>{t('usePhoto')}</FilePicker>
    {#if hasPicture}<Button icon={cross} onclick={() => show({}, '')}>{t('useText')}</Button>{/if}
  </div>
  {#if problem}
    <Banner isAlert>{t(problem.fault, { ...LIMIT_VALUES, file: problem.file })}</Banner>
  {/if}
  {#if isChoosing}
    <PicturePicker
      words={side.name || otherWords}
      {languages}
      onpick={(icon, name) => show({ icon }, name)}
    />
  {/if}
  <SoundField sound={side.sound} onchange={takeSound} {onbusy} />
  {#if side.sound && !hasPicture}
    <Switch
      label={t('isWritten')}
      checked={isWritten(side)}
      onchange={(isWritten) => onchange({ isWritten })}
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
  label {
    flex: 1;
    min-width: 0;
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
  textarea {
    resize: none;
    unicode-bidi: plaintext;
  }
  .row {
    font-size: 0.85em;
  }
  .row > :global(*) {
    flex: auto;
  }
</style>
