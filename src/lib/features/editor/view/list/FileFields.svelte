<script lang="ts">
  import Banner from '$lib/ui/Banner.svelte';
  import Select from '$lib/ui/Select.svelte';
  import { ENCODINGS, changeEncoding, getSheetList } from '../../import/file';
  import { translator } from '$lib/i18n/siteTranslator.svelte';
  import { useTexts } from '$lib/i18n/context';
  import { listTexts } from '$messages/list';
  import type { Box } from '../../box';

  let { box, onchange }: { box: Box; onchange: (box: Box) => void } = $props();

  const NAMED_LANGUAGES = 3;

  const t = useTexts(listTexts);

  const { text, options, source } = $derived(box);

  /** Few know the number of their code page, but all know their language. */
  function nameOf(encoding: string): string {
    const { name, languages } = ENCODINGS.find(({ label }) => label === encoding)!;
    const names = new Intl.DisplayNames(translator.language, { type: 'language' });
    return [name, ...languages.slice(0, NAMED_LANGUAGES).map((tag) => names.of(tag))].join(' · ');
  }
</script>

{#if options.encoding && source && 'blob' in source}
  <Banner isAlert>{t('notUtf8', { file: source.name })}</Banner>
  <Select
    label={t('encoding')}
    value={options.encoding}
    options={ENCODINGS.map(({ label }) => label)}
    {nameOf}
    onchange={async (encoding) =>
      onchange({ ...box, ...(await changeEncoding(box, source.blob, encoding)) })}
  />
{:else if options.encoding}
  <Banner>{t('wasNotUtf8')}</Banner>
{:else if options.sheet !== undefined && source && 'sheets' in source && source.sheets.length > 1}
  {const { sheets } = $derived(source)}
  {const isUnchanged = $derived(text === sheets[options.sheet]?.text)}
  <Select
    label={t('sheet')}
    value={options.sheet}
    options={[...sheets.keys()]}
    nameOf={(sheet) => sheets[sheet].name}
    onchange={(sheet) =>
      (isUnchanged || confirm(t('sheetQuestion'))) &&
      onchange({ ...box, ...getSheetList(sheets, sheet) })}
  />
{/if}
