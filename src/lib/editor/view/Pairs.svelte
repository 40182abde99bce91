<script lang="ts">
  import { tick } from 'svelte';
  import Banner from '../../components/Banner.svelte';
  import Button from '../../components/Button.svelte';
  import { plus } from '../../components/icons';
  import { clashesOf } from '../../decks/own';
  import type { Draft } from '../draft.svelte';
  import { withItsName } from '../sides';
  import type { Pair } from '../../decks/model';
  import { useTexts } from '../../text/context';
  import { commonTexts } from '$messages/common';
  import { editorTexts } from '$messages/editor';
  import PairDialog from './PairDialog.svelte';
  import PairList from './PairList.svelte';
  import AddPictures from './pictures/AddPictures.svelte';
  import Step from './Step.svelte';

  let { draft, isOpen, number }: { draft: Draft; isOpen: boolean; number: number } = $props();

  const t = useTexts(editorTexts, commonTexts);

  /** Set while the dialog is open; without a pair, it adds one. */
  let opened: { pair?: Pair; title: string } | undefined = $state.raw();
  let heading: HTMLElement | undefined = $state();

  const { pairs } = $derived(draft);
  const clashes = $derived(clashesOf(pairs));
  const clashCount = $derived(clashes.filter((other) => other !== undefined).length);
  const hasWords = $derived(pairs.some((pair) => pair.some((side) => typeof side === 'string')));
  /** It stays once it has been there, with its report and the keyboard's focus. */
  let hadWords = $state(false);

  $effect(() => {
    if (hasWords) hadWords = true;
  });

  function pairWithNames(): void {
    heading?.focus();
    draft.replaceAll(pairs.map(withItsName));
  }

  function edit(index: number): void {
    opened = { pair: pairs[index], title: t('editPair', { number: index + 1 }) };
  }

  async function put(pair: Pair): Promise<void> {
    // Looked up now: photos may have come in while the dialog was open.
    const index = opened?.pair ? pairs.indexOf(opened.pair) : -1;
    if (index >= 0) return draft.replace(index, pair);
    draft.addPairs([pair]);
    await tick();
    // It stands above the pairs of the list, which may be far from the button.
    const rows = document.querySelectorAll('[data-draft-pair]');
    rows[draft.fields.pairs.length - 1]?.scrollIntoView({ block: 'nearest' });
  }
</script>

<Step {number} title={t('check')} note={t('pairCount', { count: pairs.length })} bind:heading>
  {#if pairs.length && hadWords}
    <AddPictures {pairs} languages={draft.languages} onchange={(all) => draft.replaceAll(all)} />
  {/if}
  {#if pairs.some((pair) => withItsName(pair) !== pair)}
    <Button onclick={pairWithNames}>{t('pairWithNames')}</Button>
  {/if}
  {#if pairs.length || draft.removals.length}
    <PairList {draft} {clashes} onedit={edit} />
  {:else}
    <div class="empty">
      <span aria-hidden="true"></span><span aria-hidden="true"></span>
      <p class="note">{t('noPairs')}</p>
    </div>
  {/if}
  <!-- Below the rows, so that none of them moves when it comes or goes. -->
  {#if clashCount}<Banner isAlert>{t('clashes', { count: clashCount })}</Banner>{/if}
  <Button icon={plus} disabled={!isOpen} onclick={() => (opened = { title: t('addPair') })}>
    {t('addPair')}
  </Button>
</Step>

{#if opened}
  <PairDialog
    {...opened}
    languages={draft.languages}
    onapply={put}
    onclose={() => (opened = undefined)}
  />
{/if}

<style>
  .empty {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.8em 0.4em;
    padding-block: 1em;
  }
  span {
    width: 3.4em;
    height: 3.4em;
    border-radius: 14px;
    background: radial-gradient(circle, var(--accent) 17%, transparent 19%) var(--back);
    box-shadow: 0 4px 0 var(--back-edge);
    rotate: -7deg;
  }
  span + span {
    rotate: 6deg;
  }
  p.note {
    flex-basis: 100%;
    max-width: none;
    text-align: center;
  }
</style>
