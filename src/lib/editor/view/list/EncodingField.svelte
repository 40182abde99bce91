<script lang="ts">
  import { translator } from '../../../site/shell/language.svelte';
  import Banner from '../../../components/Banner.svelte';
  import { ENCODINGS } from '../../../lists/encodings';
  import { inEncoding, type ListSource } from '../../../lists/file';
  import type { ListText } from '../../../lists/options';
  import { useTexts } from '../../../text/context';
  import { listTexts } from '$messages/list';
  import Select from '../../../components/Select.svelte';

  interface Props extends ListText {
    source: ListSource | undefined;
    onchange: (list: ListText) => void;
  }

  let { text, options, source, onchange }: Props = $props();

  const NAMED_LANGUAGES = 3;

  const t = useTexts(listTexts);

  // Few know the number of their code page, but all know their language.
  const choices = $derived.by(() => {
    const names = new Intl.DisplayNames(translator.language, { type: 'language' });
    const listed = new Intl.ListFormat(translator.language, { style: 'narrow' });
    return ENCODINGS.map(({ label, name, languages }): [string, string] => {
      const some = languages.slice(0, NAMED_LANGUAGES).map((tag) => names.of(tag) ?? tag);
      return [label, some.length ? `${name} · ${listed.format(some)}` : name];
    });
  });
</script>

{#if source && 'blob' in source}
  <div class="stack">
    <Banner isAlert>{t('notUtf8', { file: source.name })}</Banner>
    <Select
      label={t('encoding')}
      value={options.encoding ?? ''}
      options={choices.map(([value]) => value)}
      nameOf={(value) => new Map(choices).get(value)!}
      onchange={async (encoding) =>
        onchange(await inEncoding({ text, options }, source.blob, encoding))}
    />
  </div>
{:else}
  <Banner>{t('wasNotUtf8')}</Banner>
{/if}
