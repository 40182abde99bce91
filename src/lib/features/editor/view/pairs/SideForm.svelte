<script lang="ts">
  import LibraryPicture from '$lib/decks/LibraryPicture.svelte';
  import Button from '$lib/ui/Button.svelte';
  import FilePicker from '$lib/ui/FilePicker.svelte';
  import { cross, photo, tiles } from '$lib/ui/icons';
  import Switch from '$lib/ui/Switch.svelte';
  import { readPhoto } from '../../photo';
  import type { Pair } from '$lib/decks/schema';
  import type { Send } from '../../machine';
  import { isWritten, partsOf, type RichSide } from '../../sides';
  import { useTexts } from '$lib/i18n/context';
  import { editorTexts } from '$messages/editor';
  import type { Message } from '../../edits';
  import Messages from '../Messages.svelte';
  import PicturePicker from '../media/PicturePicker.svelte';
  import SoundField from '../media/SoundField.svelte';
  import WordsField from './SideTextField.svelte';

  interface Props {
    id: number;
    pair: Pair;
    at: number;
    languages: [string, string];
    send: Send;
    onbusy: (isBusy: boolean) => void;
    onenter: () => void;
  }

  let { id, pair, at, languages, send, onbusy, onenter }: Props = $props();

  const t = useTexts(editorTexts);

  let field: WordsField | undefined;
  /** A name that came with a picture also goes with it. */
  let givenName = '';
  let isChoosing = $state(false);
  let problems: Message[] = $state([]);

  const side = $derived(partsOf(pair[at]));
  const hasPicture = $derived(Boolean(side.picture || side.icon));

  const onchange = (parts: Partial<RichSide>): void =>
    send({ type: 'CHANGE_SIDE', id, change: { at, parts } });

  function show(picture: Pick<RichSide, 'picture' | 'icon'>, name: string): void {
    problems = [];
    isChoosing = false;
    const none = { picture: undefined, icon: undefined };
    const isOwnName = side.name && side.name !== givenName;
    if (!isOwnName) givenName = name;
    onchange({ ...none, ...picture, name: isOwnName ? side.name : name, isWritten: true });
    field?.focus();
  }

  async function pick([file]: File[]): Promise<void> {
    onbusy(true);
    const read = await readPhoto(file);
    onbusy(false);
    if ('fault' in read) problems = [{ key: read.fault, values: { file: file.name } }];
    else show(read, read.name);
  }
</script>

<div class="stack side" role="group" aria-label={t('side', { side: at + 1 })}>
  <div class="face">
    {#if side.picture}
      <img src={side.picture} alt={side.name} />
    {:else if side.icon}
      <span><LibraryPicture icon={side.icon} /></span>
    {/if}
    <WordsField bind:this={field} {id} {pair} {at} {send} {onenter} />
  </div>
  <div class="row">
    <Button icon={tiles} onclick={() => (isChoosing = !isChoosing)}>{t('usePicture')}</Button>
    <FilePicker icon={photo} accept="image/*" onpick={pick}>{t('usePhoto')}</FilePicker>
    {#if hasPicture}<Button icon={cross} onclick={() => show({}, '')}>{t('useText')}</Button>{/if}
  </div>
  <Messages messages={problems} />
  {#if isChoosing}
    <PicturePicker
      words={side.name || partsOf(pair[1 - at]).name}
      {languages}
      onpick={(icon, name) => show({ icon }, name)}
    />
  {/if}
  <SoundField sound={side.sound} onchange={(sound) => onchange({ sound })} {onbusy} />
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
  .row > :global(*) {
    flex: auto;
  }
</style>
