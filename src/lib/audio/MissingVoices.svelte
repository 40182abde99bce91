<!-- @component Names the languages for which the device has no voice. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { voiceTexts } from '$messages/voice';
  import { useTexts, useTranslator } from '../i18n/context';
  import { getPrimaryLanguage } from '../i18n/negotiate';
  import { listLocalVoices, watchVoices, findBestVoice } from './speech';

  let { languages }: { languages: string[] } = $props();

  /** Browsers load their voices asynchronously. An empty list is believed only after this time. */
  const VOICES_TIMEOUT_MS = 1500;
  const t = useTexts(voiceTexts);
  const translator = useTranslator();

  let voices: SpeechSynthesisVoice[] = $state.raw([]);
  let hasWaited = $state(false);

  const missing = $derived(
    [...new Set(languages.map(getPrimaryLanguage))].filter(
      (language) => !findBestVoice(voices, language),
    ),
  );
  const names = $derived(new Intl.DisplayNames(translator.language, { type: 'language' }));

  onMount(() => {
    setTimeout(() => (hasWaited = true), VOICES_TIMEOUT_MS);
    return watchVoices(() => (voices = listLocalVoices()));
  });
</script>

{#if missing.length && (voices.length || hasWaited)}
  <p class="note" role="alert">
    {t('missing', { languages: missing.map((language) => names.of(language)).join(', ') })}
  </p>
{/if}
