<script lang="ts">
  import Banner from '../../../components/Banner.svelte';
  import Select from '../../../components/Select.svelte';
  import { LIMITS } from '../../../decks/model';
  import type { ListOptions } from '../../../lists/options';
  import { useTexts } from '../../../text/context';
  import { listTexts } from '$messages/list';

  interface Props {
    from: number;
    to: number;
    total: number;
    onchoose: (changes: ListOptions) => void;
  }

  let { from, to, total, onchoose }: Props = $props();

  const { pairs } = LIMITS;

  const t = useTexts(listTexts);

  const starts = $derived(
    Array.from({ length: Math.ceil(total / pairs) }, (_, n) => n * pairs + 1),
  );
  const endOf = (start: number): number =>
    start === from ? to : Math.min(total, start + pairs - 1);

  function type(input: HTMLInputElement, partOf: (typed: number) => [number, number]): void {
    if (input.reportValidity()) onchoose({ part: partOf(input.valueAsNumber) });
  }
</script>

<Banner isAlert>{t('tooMany', { total, pairs })}</Banner>
<div class="row">
  <Select
    label={t('part')}
    value={from}
    options={[...new Set([...starts, from])].sort((a, b) => a - b)}
    nameOf={(start) => `${start}–${endOf(start)}`}
    onchange={(start) => onchoose({ part: [start, total] })}
  />
  <label class="field">
    {t('from')}
    <input
      type="number"
      required
      min="1"
      max={total}
      value={from}
      onchange={({ currentTarget }) => type(currentTarget, (first) => [first, total])}
    />
  </label>
  <label class="field">
    {t('to')}
    <input
      type="number"
      required
      min={from}
      max={Math.min(total, from + pairs - 1)}
      value={to}
      onchange={({ currentTarget }) => type(currentTarget, (last) => [from, last])}
    />
  </label>
</div>

<style>
  .row > :global(*) {
    flex: 1 1 14em;
    align-self: end;
  }
  .row > label {
    flex-basis: 5em;
  }
</style>
