<script lang="ts">
  import Banner from '../../../components/Banner.svelte';
  import type { ListOptions } from '../../../lists/options';
  import type { List } from '../../../lists/read';
  import { useTexts } from '../../../text/context';
  import { listTexts } from '$messages/list';
  import { quoted } from './quoted';
  import Select from '../../../components/Select.svelte';

  let { list, oncorrect }: { list: List; oncorrect: (changes: ListOptions) => void } = $props();

  const t = useTexts(listTexts);

  const [front, back] = $derived(list.columns);
  const choices = $derived(
    list.columnSamples.map((sample, column): [number, string] => [
      column,
      `${column + 1}: ${quoted(sample)}`,
    ]),
  );

  function pick(side: number, column: number): void {
    const other = side ? front : back;
    // Picking the other side's column swaps the two.
    const rest = column === other ? list.columns[side] : other;
    oncorrect({ columns: side ? [rest, column] : [column, rest] });
  }
</script>

{#if list.unusedColumns}
  <!-- One more column is mostly notes. Two may be a second table. -->
  <Banner isAlert={list.unusedColumns > 1}>
    {t('unusedColumns', { front: front + 1, back: back + 1 })}
  </Banner>
{/if}
{#each list.columns as column, side (side)}
  <Select
    label={t('column', { side: side + 1 })}
    value={column}
    options={choices.map(([value]) => value)}
    nameOf={(value) => new Map(choices).get(value)!}
    onchange={(picked) => pick(side, picked)}
  />
{/each}
