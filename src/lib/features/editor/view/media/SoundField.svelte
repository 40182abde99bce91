<!-- @component Records, uploads, plays or deletes the sound of one side. -->
<script lang="ts" module>
  /** Shared by all instances, so that starting a recording stops the one that is running. */
  let activeRecording: AbortController | undefined;
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import { soundTexts } from '$messages/sound';
  import { MAX_FILE_MEGABYTES, readRecording, readSoundFile } from '$lib/audio/clip';
  import type { Clip, ClipError } from '$lib/audio/clip';
  import { record, type MicrophoneError } from '$lib/audio/microphone';
  import { playRecording, stopPlayback } from '$lib/audio/playback';
  import { LIMITS } from '$lib/decks/schema';
  import { useTexts } from '$lib/i18n/context';
  import Banner from '$lib/ui/Banner.svelte';
  import Button from '$lib/ui/Button.svelte';
  import FilePicker from '$lib/ui/FilePicker.svelte';
  import { bin, play, upload } from '$lib/ui/icons';
  import LiveRegion from '$lib/ui/LiveRegion.svelte';
  import { useEditor } from '../editorView.svelte';

  interface Props {
    /** A WAV file as a data URL. */
    sound: string | undefined;
    onchange: (sound: string | undefined) => void;
    onfail: () => void;
  }

  let { sound, onchange, onfail }: Props = $props();

  const MICROPHONE_ICON = 'M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5 11a7 7 0 0 0 14 0m-7 7v3';
  const STOP_ICON = 'M6 6h12v12H6z';
  const LIMIT_VALUES = { seconds: LIMITS.soundSeconds, megabytes: MAX_FILE_MEGABYTES };

  const t = useTexts(soundTexts);
  const { send } = useEditor();
  const task = Symbol();

  let group: HTMLElement;
  /** 'asking' waits for permission. 'cut' is like 'added', but the time limit ended the recording. */
  let status = $state<'idle' | 'asking' | 'recording' | 'reading' | 'added' | 'cut'>('idle');
  let error: { key: ClipError | MicrophoneError; file: string } | undefined = $state.raw();
  /** The results of earlier attempts to get a sound are ignored. */
  let latestAttempt = new AbortController();

  const isRecording = $derived(status === 'recording');
  const statusText = $derived(status === 'idle' || status === 'reading' ? '' : t(status));

  /** Tells the editor directly and not in an effect, because this also runs after the dialog closes. */
  function setStatus(newStatus: typeof status): void {
    status = newStatus;
    send({ type: 'MEDIA_BUSY', task, isBusy: ['recording', 'reading'].includes(newStatus) });
  }

  function restart(newStatus: typeof status): AbortController {
    latestAttempt.abort();
    stopPlayback();
    error = undefined;
    setStatus(newStatus);
    return (latestAttempt = new AbortController());
  }

  /** After a failure, the old sound stays. */
  function finish(result: Clip | { error: MicrophoneError }, { file = '', isCut = false }): void {
    if ('error' in result) {
      error = { key: result.error, file };
      onfail();
    } else onchange(result.sound);
    setStatus('error' in result ? 'idle' : isCut ? 'cut' : 'added');
  }

  async function startRecording(): Promise<void> {
    activeRecording?.abort();
    const attempt = (activeRecording = restart('asking'));
    const recording = await record(attempt.signal, LIMITS.soundSeconds, () => {
      if (attempt === latestAttempt) setStatus('recording');
    });
    if (attempt !== latestAttempt) return;
    if ('error' in recording) return finish(recording, {});
    setStatus('reading');
    const clip = await readRecording(recording.blob, LIMITS.soundSeconds);
    if (attempt === latestAttempt) finish(clip, { isCut: recording.isCut });
  }

  async function addFile([file]: File[]): Promise<void> {
    const attempt = restart('reading');
    const clip = await readSoundFile(file, LIMITS.soundSeconds);
    if (attempt === latestAttempt) finish(clip, { file: file.name });
  }

  function remove(): void {
    restart('idle');
    group.querySelector('button')!.focus();
    onchange(undefined);
  }

  // Closing the dialog stops a running recording, which is then still added to its side.
  onMount(() => () => {
    latestAttempt.abort();
    stopPlayback();
  });
</script>

<div bind:this={group} class="stack" role="group" aria-label={t('sound')}>
  <div class="row fill">
    <Button
      icon={isRecording ? STOP_ICON : MICROPHONE_ICON}
      tone={isRecording ? 'accent' : 'plain'}
      disabled={status === 'asking' || status === 'reading'}
      onclick={() => (isRecording ? latestAttempt.abort() : startRecording())}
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
      <FilePicker icon={upload} accept="audio/*,.m4a,.mp3,.wav,.ogg,.opus" onpick={addFile}>
        {t('addFile')}
      </FilePicker>
    {/if}
  </div>
  <div class="note">
    <LiveRegion text={statusText} isHidden={false} />
    {#if isRecording || !(sound || statusText || error)}{t('limit', LIMIT_VALUES)}{/if}
  </div>
  {#if error}
    <Banner isAlert>{t(error.key, { ...LIMIT_VALUES, file: error.file })}</Banner>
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
  /* The bar shows the time that is left, so it overrides base.css and advances in steps. */
  @media (prefers-reduced-motion: reduce) {
    .time::before {
      animation: fill var(--limit) steps(5) !important;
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
