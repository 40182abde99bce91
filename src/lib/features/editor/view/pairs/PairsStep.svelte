<script lang="ts">
  import { untrack } from 'svelte';
  import { commonTexts } from '$messages/common';
  import { editorTexts } from '$messages/editor';
  import Banner from '$lib/ui/Banner.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { plus } from '$lib/ui/icons';
  import Switch from '$lib/ui/Switch.svelte';
  import { findClashes, hasEqualAnswers } from '$lib/decks/ownDeck';
  import { useTexts } from '$lib/i18n/context';
  import { pairIn } from '../../draft';
  import type { Row } from '../../rows';
  import { withItsName } from '../../sides';
  import PairDialog from './PairDialog.svelte';
  import PairList from './PairList.svelte';
  import AddPictures from '../media/AddPictures.svelte';
  import type { EditorProps } from '../props';
  import Step from '../Step.svelte';

  interface Props extends EditorProps {
    rows: Row[];
    preview: Row[];
    languages: [string, string];
    equalAnswers: boolean | undefined;
  }

  let { snapshot, send, rows, preview, languages, equalAnswers }: Props = $props();

  const t = useTexts(editorTexts, commonTexts);

  let heading: HTMLElement | undefined = $state();

  const { draft, opened } = $derived(snapshot.context);
  const all = $derived([...rows, ...preview]);
  const pairs = $derived(all.map(({ pair }) => pair));
  const clashes = $derived(findClashes({ pairs, equalAnswers }));
  const clashCount = $derived(clashes.filter((other) => other !== undefined).length);
  const lonePhotos = $derived(rows.filter(({ pair }) => withItsName(pair) !== pair));

  function chooseEqualAnswers(isOn: boolean): void {
    send({ type: 'DESCRIBE', details: { equalAnswers: isOn, ...(isOn && { twoBacks: true }) } });
  }

  function pairWithNames(): void {
    heading?.focus();
    const named = lonePhotos.map(({ id, pair }) => ({ id, pair: withItsName(pair) }));
    send({ type: 'CHANGE_ROWS', rows: named });
  }
</script>

<Step number={2} title={t('check')} note={t('pairCount', { count: all.length })} bind:heading>
  {#if all.length}
    <AddPictures rows={all} {languages} onchange={(rows) => send({ type: 'CHANGE_ROWS', rows })} />
    {#if lonePhotos.length}<Button onclick={pairWithNames}>{t('pairWithNames')}</Button>{/if}
    <PairList
      rows={all}
      firstNew={rows.length || all.length}
      {clashes}
      {opened}
      {send}
      onempty={() => heading?.focus()}
    />
  {:else}
    <div class="empty">
      <span aria-hidden="true"></span><span aria-hidden="true"></span>
      <p class="note">{t('noPairs')}</p>
    </div>
  {/if}
  <!-- Below the rows, so that none of them moves when it comes or goes. -->
  {#if hasEqualAnswers(pairs)}
    <Switch
      label={t('equalAnswers')}
      note={t('equalAnswersMeans')}
      checked={Boolean(equalAnswers)}
      onchange={chooseEqualAnswers}
    />
  {/if}
  {#if clashCount}<Banner isAlert>{t('clashes', { count: clashCount })}</Banner>{/if}
  <Button
    icon={plus}
    disabled={!snapshot.can({ type: 'NEW_ROW' })}
    onclick={() => send({ type: 'NEW_ROW' })}
  >
    {t('addPair')}
  </Button>
</Step>

{#if opened && opened.at === undefined}
  <!-- The id outlasts the dialog: a recording may still be on its way to the row. -->
  {const id = untrack(() => opened.id)}
  {const number = untrack(() => rows.findIndex((row) => row.id === id) + 1)}
  <PairDialog
    title={number ? t('editPair', { number }) : t('addPair')}
    {id}
    pair={pairIn(draft, id)}
    {languages}
    {send}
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
