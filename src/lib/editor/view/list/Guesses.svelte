<script lang="ts">
  import Switch from '../../../components/Switch.svelte';
  import { LONE_LINES, type ListOptions } from '../../../lists/options';
  import type { List } from '../../../lists/read';
  import { useTexts } from '../../../text/context';
  import { listTexts } from '$messages/list';
  import ColumnFields from './ColumnFields.svelte';
  import { quoted } from './quoted';
  import Select from '../../../components/Select.svelte';
  import SeparatorField from './SeparatorField.svelte';

  interface Props {
    list: List;
    mark: string | undefined;
    oncorrect: (changes: ListOptions) => void;
  }

  let { list, mark, oncorrect }: Props = $props();

  const t = useTexts(listTexts);

  /** A correction that ends the doubt must not fold the fields away under the user's hand. */
  let isCorrected = $state(false);
  const isWanted = $derived(list.isInDoubt || isCorrected);
  let isOpen = $derived(isWanted);

  function correct(changes: ListOptions): void {
    isCorrected = true;
    oncorrect(changes);
  }
</script>

<!-- What the reader has guessed about the list, for the user to correct. -->
<details bind:open={isOpen}>
  <summary>{t('guesses')}</summary>
  <div class="stack">
    <SeparatorField {list} {mark} oncorrect={correct} />
    {#if list.columnSamples.length}<ColumnFields {list} oncorrect={correct} />{/if}
    {#if list.loneLines}
      <Select
        label={t('loneLines')}
        value={list.loneLines}
        options={LONE_LINES}
        nameOf={t}
        onchange={(loneLines) => correct({ loneLines })}
      />
    {/if}
    {#if list.loneFirst}
      <Switch
        label={t('title', { text: quoted(list.loneFirst) })}
        checked={Boolean(list.title)}
        onchange={(hasTitle) => correct({ hasTitle })}
      />
    {/if}
    {#if list.firstRow.length}
      <Switch
        label={t('heading', { text: quoted(list.firstRow.join(' / ')) })}
        checked={list.hasHeading}
        onchange={(hasHeading) => correct({ hasHeading })}
      />
    {/if}
    {#if list.isNumbered !== undefined}
      <Switch
        label={t('numbered')}
        checked={list.isNumbered}
        onchange={(isNumbered) => correct({ isNumbered })}
      />
    {/if}
  </div>
</details>

<style>
  div {
    overflow-wrap: anywhere;
  }
</style>
