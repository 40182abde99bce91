<script lang="ts">
  import Banner from '../../../components/Banner.svelte';
  import Select from '../../../components/Select.svelte';
  import { ENCODINGS } from '../../../lists/encodings';
  import { inEncoding, listOfSheet, type ListSource } from '../../../lists/file';
  import type { ListText } from '../../../lists/options';
  import { translator } from '../../../site/shell/language.svelte';
  import { useTexts } from '../../../text/context';
  import { listTexts } from '$messages/list';

  interface Props extends ListText {
    source: ListSource | undefined;
    onchange: (list: ListText) => void;
  }

  let { text, options, source, onchange }: Props = $props();

  const NAMED_LANGUAGES = 3;

  const t = useTexts(listTexts);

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
      onchange(await inEncoding({ text, options }, source.blob, encoding))}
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
      (isUnchanged || confirm(t('sheetQuestion'))) && onchange(listOfSheet(sheets, sheet))}
  />
{/if}
