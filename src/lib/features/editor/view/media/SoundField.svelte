<!-- @component Records, uploads, plays or deletes the sound of one side. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { stopPlayback, playRecording } from '$lib/audio/playback';
  import { MAX_FILE_MEGABYTES } from '$lib/audio/clip';
  import Banner from '$lib/ui/Banner.svelte';
  import Button from '$lib/ui/Button.svelte';
  import FilePicker from '$lib/ui/FilePicker.svelte';
  import { bin, play, upload } from '$lib/ui/icons';
  import LiveRegion from '$lib/ui/LiveRegion.svelte';
  import { LIMITS } from '$lib/decks/schema';
  import { useTexts } from '$lib/i18n/context';
  import { soundTexts } from '$messages/sound';
  import { SoundInput } from './soundInput.svelte';

  interface Props {
    /** A WAV file as a data URL. */
    sound: string | undefined;
    onchange: (sound: string | undefined) => void;
    /** Called when recording or decoding starts and ends. */
    onbusy: (isBusy: boolean) => void;
  }

  let { sound, onchange, onbusy }: Props = $props();

  const MICROPHONE_ICON = 'M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5 11a7 7 0 0 0 14 0m-7 7v3';
  const STOP_ICON = 'M6 6h12v12H6z';
  const LIMIT_VALUES = { seconds: LIMITS.soundSeconds, megabytes: MAX_FILE_MEGABYTES };

  const t = useTexts(soundTexts);
  const input = new SoundInput((sound) => onchange(sound));
  let group: HTMLElement;

  const isRecording = $derived(input.status === 'recording');
  const isBusy = $derived(isRecording || input.status === 'reading');
  const statusText = $derived(
    input.status === 'idle' || input.status === 'reading' ? '' : t(input.status),
  );

  function remove(): void {
    input.reset();
    group.querySelector('button')!.focus();
    onchange(undefined);
  }

  $effect(() => {
    if (!isBusy) return;
    untrack(() => onbusy(true));
    return () => onbusy(false);
  });

  // Closing the dialog stops a running recording, which is then still added to its side.
  onMount(() => () => {
    input.stop();
    stopPlayback();
  });
</script>

<div bind:this={group} class="stack" role="group" aria-label={t('sound')}>
  <div class="row fill">
    <Button
      icon={isRecording ? STOP_ICON : MICROPHONE_ICON}
      tone={isRecording ? 'accent' : 'plain'}
      disabled={input.status === 'asking' || input.status === 'reading'}
      onclick={() => (isRecording ? input.stop() : input.record())}
    >
      {t(isRecording ? 'stop' : 'record')}
    </Button>
    {#if isRecording}
      <span class="time" style:--limit="{LIMITS.soundSeconds}s"></span>
    {:else}
      {#if sound}
        <Button icon={play} onclick={() => playRecording(sound)}>{t('listen')}</Button>
        <Button icon={bin} tone="danger" label={t('delete')} onclick={remove} />
      {/if}
      <FilePicker
        icon={upload}
        accept="audio/*,.m4a,.mp3,.wav,.ogg,.opus"
        onpick={([file]) => input.addFile(file)}
      >
        {t('addFile')}
      </FilePicker>
    {/if}
  </div>
  <div class="note">
    <LiveRegion text={statusText} isHidden={false} />
    {#if isRecording || !(sound || statusText || input.error)}{t('limit', LIMIT_VALUES)}{/if}
  </div>
  {#if input.error}
    <Banner isAlert>{t(input.error.key, { ...LIMIT_VALUES, file: input.error.file })}</Banner>
  {/if}
</div>

<style>
  .row {
    font-size: 0.85em;
  }
  .note > :global(div) {
    display: inline;
  }
  .time {
    min-inline-size: 40%;
    height: 1.1em;
    overflow: hidden;
    border: 2px solid var(--miss);
    border-radius: 1em;
  }
  .time::before {
    content: '';
    display: block;
    height: 100%;
    background: var(--miss);
    animation: fill var(--limit) linear;
  }
  @media (prefers-reduced-motion: reduce) {
    .time::before {
      animation-timing-function: steps(5);
    }
  }
  @keyframes fill {
    from {
      inline-size: 0;
    }
    to {
      inline-size: 100%;
    }
  }
</style>
