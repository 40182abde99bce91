<!-- @component Keeps the camera open, and greets each pupil whose result it has stored. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { TonePlayer } from '$lib/audio/tones';
  import { useTexts } from '$lib/i18n/context';
  import Icon from '$lib/ui/Icon.svelte';
  import { check } from '$lib/ui/icons';
  import LiveRegion from '$lib/ui/LiveRegion.svelte';
  import UserText from '$lib/ui/UserText.svelte';
  import { classTexts } from '$messages/class';
  import { scanCodes, type ScanError } from './camera';
  import type { SavedResult } from './classPage.svelte';

  interface Props {
    /** Resolves to undefined if the code is no result or could not be stored. */
    importCode: (text: string) => Promise<SavedResult | undefined>;
    onerror: (error: ScanError) => void;
  }

  let { importCode, onerror }: Props = $props();

  /** Frequencies in Hz. */
  const SAVED_TUNE = [880, 1320];
  const FAILED_TUNE = [220, 165];

  const t = useTexts(classTexts);
  const tones = new TonePlayer();

  let video: HTMLVideoElement;
  let latest: SavedResult | undefined = $state.raw();
  /** The names of the new results, latest first. */
  let names: string[] = $state.raw([]);
  /** A pupil's code beeps once, however often it passes the camera. */
  const greetedCodes: string[] = [];

  async function readCode(text: string): Promise<void> {
    latest = await importCode(text);
    if (latest?.isNew) names = [latest.name, ...names];
    if (!latest) tones.play(FAILED_TUNE, 0);
    else if (latest.isNew || !greetedCodes.includes(text)) {
      tones.play(SAVED_TUNE, 0);
      greetedCodes.push(text);
    }
  }

  onMount(() => {
    const scan = new AbortController();
    // Safari allows sound only if it starts during a tap, so the player starts now, without notes.
    tones.play([], 0);
    void scanCodes(video, readCode, scan.signal).then((error) => {
      if (error && !scan.signal.aborted) onerror(error);
    });
    return () => {
      scan.abort();
      tones.close();
    };
  });
</script>

<video bind:this={video} autoplay muted playsinline aria-hidden="true"></video>
<LiveRegion>
  {#if latest}
    <p class="latest row wrap-anywhere">
      <Icon path={check} />
      <UserText text={latest.name} />
      {#if !latest.isNew}<small>{t('alreadyHere')}</small>{/if}
    </p>
  {:else}
    <p>{t('holdCode')}</p>
  {/if}
</LiveRegion>
{#if names.length}
  <p class="note truncate">
    {#each names as name, index (index)}{index ? ', ' : ''}<UserText text={name} />{/each}
  </p>
{/if}

<style>
  video {
    width: 100%;
    max-height: 45dvh;
    aspect-ratio: 4 / 3;
    border-radius: 14px;
    background: #3a3560;
  }
  .latest {
    gap: 0 0.3em;
    padding: 0.3em 0.5em;
    border-radius: 14px;
    background: color-mix(in srgb, var(--match) 15%, var(--surface));
    color: var(--good);
    font-size: 2em;
  }
  small {
    font-size: 0.5em;
  }
</style>
