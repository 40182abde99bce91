<script lang="ts">
  import { tick } from 'svelte';
  import { commonTexts } from '$messages/common';
  import { picturesTexts } from '$messages/pictures';
  import { translator } from '../../../site/shell/language.svelte';
  import Banner from '../../../components/Banner.svelte';
  import Button from '../../../components/Button.svelte';
  import {
    suggestPictures,
    withPicture,
    wordsOf,
    type Suggestion,
  } from '../../../decks/faces/suggest';
  import type { Pair } from '../../../decks/model';
  import { useTexts } from '../../../text/context';
  import { loadColumns } from './columns';
  import Doubts from './Doubts.svelte';

  interface Props {
    pairs: readonly Pair[];
    languages: readonly string[];
    /** Gets as many pairs, in the same order. Those left alone are the same objects. */
    onchange: (pairs: Pair[]) => void;
  }

  let { pairs, languages, onchange }: Props = $props();

  const SPARKLES = 'M10 4l2 6 6 2-6 2-2 6-2-6-6-2 6-2zM19 3v4m-2-2h4';

  const t = useTexts(picturesTexts, commonTexts);

  let phase = $state<'idle' | 'loading' | 'failed' | 'noWords' | 'done'>('idle');
  let added: { before: Pair; after: Pair }[] = $state.raw([]);
  let left: Suggestion[] = $state.raw([]);
  let root: HTMLElement;

  /** The editor makes its pairs anew as the list is typed, so they are known by what they show. */
  const keyOf = (pair: Pair): string =>
    JSON.stringify(
      pair.map((side) => (typeof side === 'string' ? side : [side.name, side.icon, !side.picture])),
    );

  const keys = $derived(phase === 'done' ? pairs.map(keyOf) : []);
  const present = $derived(new Set(keys));
  const pictured = $derived(added.filter(({ after }) => present.has(keyOf(after))));
  const open = $derived(left.filter(({ pair }) => present.has(keyOf(pair))));
  const doubts = $derived(open.filter(({ guesses }) => guesses.length));
  const missing = $derived(open.filter(({ guesses }) => !guesses.length));

  function listOf(suggestions: Suggestion[]): string {
    const words = suggestions.map(({ pair, side }) => wordsOf(pair[side]));
    return new Intl.ListFormat(translator.language).format(new Set(words));
  }

  async function add(): Promise<void> {
    phase = 'loading';
    const columns = await loadColumns(languages, pairs).catch(() => undefined);
    if (!columns) return void (phase = 'failed');
    const suggestions = suggestPictures(pairs, columns, translator.language);
    const changes = new Map(
      suggestions.flatMap((each) =>
        each.sure ? [[each.pair, withPicture(each, each.sure.id)]] : [],
      ),
    );
    added = [...added, ...[...changes].map(([before, after]) => ({ before, after }))];
    left = suggestions.filter(({ sure }) => !sure);
    phase = suggestions.length || added.length ? 'done' : 'noWords';
    if (changes.size) onchange(pairs.map((pair) => changes.get(pair) ?? pair));
  }

  /** The pressed button is gone; the keyboard goes on with the next doubt, or from the start. */
  async function refocus(): Promise<void> {
    await tick();
    (root.querySelector<HTMLElement>('li button') ?? root.querySelector('button'))?.focus();
  }

  function settle(doubt: Suggestion, icon?: string): void {
    left = left.filter((other) => other !== doubt);
    if (icon) {
      const at = keys.indexOf(keyOf(doubt.pair));
      const after = withPicture({ ...doubt, pair: pairs[at] }, icon);
      added = [...added, { before: pairs[at], after }];
      onchange(pairs.with(at, after));
    }
    void refocus();
  }

  function takeOff(): void {
    const originals = new Map(pictured.map(({ before, after }) => [keyOf(after), before]));
    onchange(pairs.map((pair, at) => originals.get(keys[at]) ?? pair));
    [phase, added] = ['idle', []];
    void refocus();
  }
</script>

<div class="stack" bind:this={root}>
  <Button icon={SPARKLES} tone="accent" disabled={phase === 'loading'} onclick={add}>
    {t('add')}
  </Button>
  {#if phase === 'failed'}<Banner isAlert>{t('loadFailed')}</Banner>{/if}
  <div class={phase === 'noWords' || pictured.length || open.length ? 'stack outcome' : 'unseen'}>
    <div class="report" aria-live="polite">
      {#if phase === 'noWords'}<p>{t('noWords')}</p>{/if}
      {#if pictured.length || open.length}<p>{t('added', { count: pictured.length })}</p>{/if}
      {#if missing.length}<p>{t('missing', { words: listOf(missing) })}</p>{/if}
      {#if open.length > pictured.length && !languages.every(Boolean)}
        <p class="note">{t('otherLanguage')}</p>
      {/if}
    </div>
    {#if doubts.length}<Doubts {doubts} onsettle={settle} />{/if}
    {#if pictured.length}<Button onclick={takeOff}>{t('takeOff')}</Button>{/if}
  </div>
</div>

<style>
  .outcome {
    padding-block: 0.3em 1em;
    border-bottom: 2px solid var(--edge);
  }
  .report {
    display: grid;
    gap: 0.3em;
    overflow-wrap: anywhere;
  }
</style>
