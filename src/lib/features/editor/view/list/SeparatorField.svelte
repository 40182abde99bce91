<script lang="ts">
  import Banner from '$lib/ui/Banner.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Select from '$lib/ui/Select.svelte';
  import type { ListOptions } from '../../import/options';
  import type { ParsedList } from '../../import/read';
  import { SEPARATORS, type Separator } from '../../import/separators';
  import { useTexts } from '$lib/i18n/context';
  import { listTexts } from '$messages/list';
  import { quoted } from './quoted';

  interface Props {
    list: ParsedList;
    options: ListOptions;
    onchoose: (changes: ListOptions) => void;
  }

  let { list, options, onchoose }: Props = $props();

  const LONGEST_MARK = 20;

  const t = useTexts(listTexts);
  const id = $props.id();

  let input: HTMLInputElement;

  const { mark } = $derived(options);
  const found = $derived(list.missedSeparator?.mark);

  type Choice = Separator | 'ownMark';
  const choices: Choice[] = $derived(mark ? ['ownMark', ...SEPARATORS] : [...SEPARATORS]);

  /** Other cuts give other columns. */
  function part(changes: ListOptions): void {
    onchoose({ separator: undefined, mark: undefined, columns: undefined, ...changes });
  }

  /** The button goes with its message, so the focus needs another place. */
  function settle(changes: ListOptions): void {
    input.closest('details')?.querySelector('summary')?.focus();
    part(changes);
  }
</script>

{#if list.missedSeparator}
  <Banner isAlert={options.sheet === undefined}>{t('unparted')}</Banner>
  <div class="row">
    {#if found}
      <Button tone="accent" onclick={() => settle({ mark: found })}>
        {t('useMark', { mark: quoted(found, LONGEST_MARK) })}
      </Button>
    {/if}
    <Button onclick={() => settle({ separator: 'none' })}>{t('keepSingle')}</Button>
  </div>
{/if}
<div class="row fields">
  <Select
    label={t('partedBy')}
    value={mark ? 'ownMark' : list.separator}
    options={choices}
    nameOf={t}
    onchange={(separator) => separator !== 'ownMark' && part({ separator })}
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
      maxlength={LONGEST_MARK}
      aria-describedby={id}
      value={mark ?? ''}
      oninput={({ currentTarget }) => part({ mark: currentTarget.value || undefined })}
    />
  </label>
</div>
<p class="note" {id}>{t('separatorMeans')}</p>

<style>
  div.fields {
    align-items: end;
  }
  .fields > :global(:first-child) {
    flex: 3 1 12em;
  }
  label {
    flex: 1 1 7em;
  }
</style>
