<script lang="ts">
  import { untrack } from 'svelte';
  import Banner from '../../components/Banner.svelte';
  import Button from '../../components/Button.svelte';
  import Dialog from '../../components/Dialog.svelte';
  import { check } from '../../components/icons';
  import { hasWordCard, isWritten, pairFrom, partsOf } from '../sides';
  import type { PairFault, RichSide } from '../sides';
  import type { Pair } from '../../decks/model';
  import { useTexts } from '../../text/context';
  import { editorTexts } from '$messages/editor';
  import { LIMIT_VALUES } from '../../site/decks/deckFiles';
  import SideForm from './SideForm.svelte';

  interface Props {
    title: string;
    pair?: Pair;
    languages: [string, string];
    onapply: (pair: Pair) => void;
    onclose: () => void;
  }

  let { title, pair, languages, onapply, onclose }: Props = $props();

  const t = useTexts(editorTexts);

  const start = untrack(() => [pair?.[0] ?? '', pair?.[1] ?? '']);
  let sides: RichSide[] = $state.raw(start.map(partsOf));
  /** The side whose name the other shows as its word, until that word is changed by itself. */
  let named = start.findIndex((_, index) => hasWordCard(start, index));
  let fault: PairFault | undefined = $state();
  let busy = $state([false, false]);

  const isBusy = $derived(busy.includes(true));

  function change(index: number, changes: Partial<RichSide>): void {
    const { name } = changes;
    if (name !== undefined && isWritten({ ...sides[index], ...changes })) named = -1;
    const mended = index === named && name?.trim() ? { name } : {};
    sides = sides.map((side, at) => ({ ...side, ...(at === index ? changes : mended) }));
    fault = undefined;
  }

  function apply(close: () => void): void {
    if (isBusy) return;
    const made = pairFrom(sides);
    if (typeof made === 'string') fault = made;
    else {
      onapply(made);
      close();
    }
  }
</script>

<Dialog {title} {onclose}>
  {#snippet children(close)}
    {#each sides as side, index (index)}
      <SideForm
        number={index + 1}
        {side}
        otherWords={sides[1 - index].name}
        {languages}
        onchange={(changes) => change(index, changes)}
        onbusy={(isBusy) => (busy[index] = isBusy)}
        onenter={() => apply(close)}
      />
    {/each}
    <p class="note">{t('secondSideMeans')}</p>
    <div class="stack done">
      {#if fault}<Banner isAlert>{t(fault, LIMIT_VALUES)}</Banner>{/if}
      <Button icon={check} tone="primary" disabled={isBusy} onclick={() => apply(close)}>
        {t('apply')}
      </Button>
    </div>
  {/snippet}
</Dialog>

<style>
  @media (min-height: 30rem) {
    .done {
      position: sticky;
      bottom: -1.1em;
      margin-bottom: -1.1em;
      padding-block: 0.4em 1em;
      background: var(--surface);
    }
    :global(dialog:has(.done)) {
      scroll-padding-bottom: 5em;
    }
  }
</style>
