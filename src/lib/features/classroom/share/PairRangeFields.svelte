<!-- @component The two number fields that choose a part of a deck. -->
<script lang="ts">
  import type { PairRange } from '$lib/decks/pairRange';
  import { LIMITS } from '$lib/decks/schema';
  import { useTexts } from '$lib/i18n/context';
  import { classroomTexts } from '$messages/classroom';

  interface Props {
    range: PairRange;
    pairCount: number;
    onchange: (change: PairRange) => void;
  }

  let { range, pairCount, onchange }: Props = $props();

  const t = useTexts(classroomTexts);

  /** Returns undefined for an empty field, which means the deck's first or last pair. */
  const readPairNumber = ({ valueAsNumber }: HTMLInputElement): number | undefined =>
    valueAsNumber >= 1 ? Math.min(Math.floor(valueAsNumber), LIMITS.pairs) : undefined;
</script>

{#each ['from', 'to'] as const as end (end)}
  <label class="field">
    {t(`${end}Pair`)}
    <input
      type="number"
      min="1"
      max={pairCount}
      placeholder={String(end === 'from' ? 1 : pairCount)}
      value={range[end]}
      oninput={({ currentTarget }) => onchange({ [end]: readPairNumber(currentTarget) })}
    />
  </label>
{/each}
