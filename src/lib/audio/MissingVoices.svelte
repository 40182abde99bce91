<script lang="ts">
  import { onMount } from 'svelte';
  import { voiceTexts } from '$messages/voice';
  import { useTexts, useTranslator } from '../i18n/context';
  import { getPrimaryLanguage } from '../i18n/negotiate';
  import { listLocalVoices, watchVoices, findBestVoice } from './speech';

  let { languages }: { languages: string[] } = $props();

  /** A browser lists no voices at first. One that has none after this long has none. */
  const LISTING_MS = 1500;
  const t = useTexts(voiceTexts);
  const translator = useTranslator();

  let voices: SpeechSynthesisVoice[] = $state.raw([]);
  let hasWaited = $state(false);

  const silent = $derived(
    [...new Set(languages.map(getPrimaryLanguage))].filter(
      (language) => !findBestVoice(voices, language),
    ),
  );
  const names = $derived(new Intl.DisplayNames(translator.language, { type: 'language' }));

  onMount(() => {
    setTimeout(() => (hasWaited = true), LISTING_MS);
    return watchVoices(() => (voices = listLocalVoices()));
  });
</script>

{#if silent.length && (voices.length || hasWaited)}
  <p class="note" role="alert">
    {t('missing', { languages: silent.map((language) => names.of(language)).join(', ') })}
  </p>
{/if}
