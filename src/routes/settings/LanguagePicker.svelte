<script lang="ts">
  import { chooseLanguage } from '$lib/app/language';
  import Banner from '$lib/ui/Banner.svelte';
  import RadioGroup from '$lib/ui/RadioGroup.svelte';
  import { fetchCatalog, withTimeout, translator } from '$lib/i18n/siteTranslator.svelte';
  import { useTexts } from '$lib/i18n/context';
  import { LANGUAGES } from '$messages/languages';
  import { settingsTexts } from '$messages/settings';
  import { siteTexts } from '$messages/site';

  const t = useTexts(settingsTexts, siteTexts);

  let loadingLanguage: string | undefined = $state();
  let failedLanguage: string | undefined = $state();

  /** The choice is saved only after its catalog has loaded, so a failure changes nothing. */
  async function choose(language: string): Promise<void> {
    loadingLanguage = language;
    failedLanguage = undefined;
    const catalog = await withTimeout(fetchCatalog(language)).catch(() => undefined);
    if (loadingLanguage !== language) return;
    loadingLanguage = undefined;
    if (catalog) chooseLanguage(language, catalog);
    else failedLanguage = language;
  }
</script>

<svelte:window ononline={() => failedLanguage && choose(failedLanguage)} />

<div id="language" class="stack" style:scroll-margin-top="4em">
  <RadioGroup
    legend={t('language')}
    options={Object.keys(LANGUAGES)}
    value={loadingLanguage ?? translator.language}
    minWidthEm={6.5}
    onchange={choose}
  >
    {#snippet children(language)}<bdi lang={language}>{LANGUAGES[language].name}</bdi>{/snippet}
  </RadioGroup>
  {#if failedLanguage}
    <div {@attach (notice) => notice.scrollIntoView({ block: 'nearest' })}>
      <Banner isAlert>{t('languageMissing')}</Banner>
    </div>
  {/if}
</div>
