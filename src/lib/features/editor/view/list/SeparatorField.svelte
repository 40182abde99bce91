<!-- @component Lets the user pick or type what separates the two sides of a line. -->
<script lang="ts">
  import Banner from '$lib/ui/Banner.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Select from '$lib/ui/Select.svelte';
  import type { ListOptions } from '../../import/options';
  import type { ParsedList } from '../../import/read';
  import { SEPARATORS, type Separator } from '../../import/separators';
  import { useTexts } from '$lib/i18n/context';
  import { listTexts } from '$messages/list';
  import { abbreviate } from '../ErrorBanner.svelte';

  interface Props {
    list: ParsedList;
    options: ListOptions;
    onchange: (changes: ListOptions) => void;
  }

  let { list, options, onchange }: Props = $props();

  const MAX_MARK_LENGTH = 20;

  const t = useTexts(listTexts);
  const id = $props.id();

  let input: HTMLInputElement;

  const { mark } = $derived(options);
  const suggestedMark = $derived(list.missedSeparator?.mark);

  const choices: (Separator | 'ownMark')[] = $derived(
    mark ? ['ownMark', ...SEPARATORS] : [...SEPARATORS],
  );

  /** A new separator produces different columns, so the chosen columns are reset. */
  function setSeparator(changes: ListOptions): void {
    onchange({ separator: undefined, mark: undefined, columns: undefined, ...changes });
  }

  /** The pressed button disappears with its banner, so the focus moves to the summary. */
  function answerQuestion(changes: ListOptions): void {
    input.closest('details')?.querySelector('summary')?.focus();
    setSeparator(changes);
  }
</script>

{#if list.missedSeparator}
  <Banner isAlert={options.sheet === undefined}>{t('unparted')}</Banner>
  <div class="row">
    {#if suggestedMark}
      <Button tone="accent" onclick={() => answerQuestion({ mark: suggestedMark })}>
        {t('useMark', { mark: abbreviate(suggestedMark, MAX_MARK_LENGTH) })}
      </Button>
    {/if}
    <Button onclick={() => answerQuestion({ separator: 'none' })}>{t('keepSingle')}</Button>
  </div>
{/if}
<div class="row fields">
  <Select
    label={t('partedBy')}
    value={mark ? 'ownMark' : list.separator}
    options={choices}
    getLabel={t}
    onchange={(separator) => separator !== 'ownMark' && setSeparator({ separator })}
  />
  <label class="field">
    {t('separator')}
    <input
      bind:this={input}
      type="text"
      dir="auto"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      maxlength={MAX_MARK_LENGTH}
      aria-describedby={id}
      value={mark ?? ''}
      oninput={({ currentTarget }) => setSeparator({ mark: currentTarget.value || undefined })}
    />
  </label>
</div>
<p class="note" {id}>{t('separatorMeans')}</p>

<style>
  .fields {
    align-items: end;
  }
  .fields > :global(:first-child) {
    flex: 3 1 12em;
  }
  label {
    flex: 1 1 7em;
  }
</style>
