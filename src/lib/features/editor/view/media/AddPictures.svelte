<script lang="ts">
  import { tick } from 'svelte';
  import { commonTexts } from '$messages/common';
  import { picturesTexts } from '$messages/pictures';
  import { translator } from '$lib/i18n/siteTranslator.svelte';
  import Banner from '$lib/ui/Banner.svelte';
  import Button from '$lib/ui/Button.svelte';
  import {
    suggestPictures,
    addPictureToPair,
    type PictureSuggestion,
  } from '../../pictures/suggest';
  import { getSideText } from '$lib/decks/ownDeck';
  import { useTexts } from '$lib/i18n/context';
  import type { Row } from '../../rows';
  import { loadColumns } from './pictureWords';
  import Doubts from '../pictures/Doubts.svelte';

  interface Props {
    rows: readonly Row[];
    languages: readonly string[];
    /** Gets the rows that have gained a picture. */
    onchange: (rows: Row[]) => void;
  }

  let { rows, languages, onchange }: Props = $props();

  const SPARKLES = 'M10 4l2 6 6 2-6 2-2 6-2-6-6-2 6-2zM19 3v4m-2-2h4';

  const t = useTexts(picturesTexts, commonTexts);

  let phase = $state<'idle' | 'loading' | 'failed' | 'noWords' | 'done'>('idle');
  let added: Row[] = $state.raw([]);
  let left: PictureSuggestion[] = $state.raw([]);
  let root: HTMLElement;

  // The report forgets a pair once that is changed, removed or undone.
  const ids = $derived(new Map(rows.map(({ id, pair }) => [pair, id])));
  const pictured = $derived(added.filter(({ pair }) => ids.has(pair)));
  const open = $derived(left.filter(({ pair }) => ids.has(pair)));
  const doubts = $derived(open.filter(({ guesses }) => guesses.length));
  const missing = $derived(open.filter(({ guesses }) => !guesses.length));

  function listOf(suggestions: PictureSuggestion[]): string {
    const words = suggestions.map(({ pair, side }) => getSideText(pair[side]));
    return new Intl.ListFormat(translator.language).format(new Set(words));
  }

  const rowWith = (suggestion: PictureSuggestion, icon: string): Row => ({
    id: ids.get(suggestion.pair)!,
    pair: addPictureToPair(suggestion, icon),
  });

  function give(changed: Row[]): void {
    added = [...added, ...changed];
    onchange(changed);
  }

  async function add(): Promise<void> {
    phase = 'loading';
    const columns = await loadColumns(languages, [...ids.keys()]).catch(() => undefined);
    if (!columns) return void (phase = 'failed');
    const suggestions = suggestPictures([...ids.keys()], columns, translator.language);
    left = suggestions.filter(({ sure }) => !sure);
    phase = suggestions.length || pictured.length ? 'done' : 'noWords';
    give(suggestions.flatMap((each) => (each.sure ? [rowWith(each, each.sure.id)] : [])));
  }

  async function settle(doubt: PictureSuggestion, icon?: string): Promise<void> {
    left = left.filter((other) => other !== doubt);
    if (icon) give([rowWith(doubt, icon)]);
    // The pressed button is gone; the keyboard goes on with the next doubt, or from the start.
    await tick();
    (root.querySelector<HTMLElement>('li button') ?? root.querySelector('button'))?.focus();
  }
</script>

<div class="stack" bind:this={root}>
  <Button icon={SPARKLES} tone="accent" disabled={phase === 'loading'} onclick={add}>
    {t('add')}
  </Button>
  {#if phase === 'failed'}<Banner isAlert>{t('loadFailed')}</Banner>{/if}
  <div class={phase === 'noWords' || pictured.length || open.length ? 'stack outcome' : 'unseen'}>
    <div class="stack" aria-live="polite">
      {#if phase === 'noWords'}<p>{t('noWords')}</p>{/if}
      {#if pictured.length || open.length}<p>{t('added', { count: pictured.length })}</p>{/if}
      {#if missing.length}<p>{t('missing', { words: listOf(missing) })}</p>{/if}
      {#if open.length > pictured.length && !languages.every(Boolean)}
        <p class="note">{t('otherLanguage')}</p>
      {/if}
    </div>
    {#if doubts.length}<Doubts {doubts} onsettle={settle} />{/if}
  </div>
</div>

<style>
  .outcome {
    padding-block: 0.3em 1em;
    border-bottom: 2px solid var(--edge);
    overflow-wrap: anywhere;
  }
</style>
