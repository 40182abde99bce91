<!-- @component Step 2: the deck's pairs, and the dialog that edits one of them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { findClashes, hasEqualAnswers } from '$lib/decks/ownDeck';
  import Banner from '$lib/ui/Banner.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { plus } from '$lib/ui/icons';
  import Switch from '$lib/ui/Switch.svelte';
  import { pairPhotoWithName } from '../../sides';
  import { useEditor } from '../editorView.svelte';
  import AddPictures from '../media/AddPictures.svelte';
  import Step from '../Step.svelte';
  import PairDialog from './PairDialog.svelte';
  import PairList from './PairList.svelte';

  const editor = useEditor();
  const { t } = editor;

  let heading: HTMLElement | undefined = $state();

  const { editTarget } = $derived(editor.snapshot.context);
  const { equalAnswers } = $derived(editor.autoOptions);
  const pairs = $derived(editor.allRows.map(({ pair }) => pair));
  const clashes = $derived(findClashes({ pairs, equalAnswers }));
  const clashCount = $derived(clashes.filter((index) => index !== undefined).length);
  const lonePhotos = $derived(editor.rows.filter(({ pair }) => pairPhotoWithName(pair) !== pair));

  function pairPhotosWithNames(): void {
    heading?.focus();
    const rows = lonePhotos.map(({ id, pair }) => ({ id, pair: pairPhotoWithName(pair) }));
    editor.send({ type: 'CHANGE_ROWS', rows });
  }
</script>

<Step number={2} title={t('check')} note={t('pairCount', { count: pairs.length })} bind:heading>
  {#if pairs.length}
    <AddPictures />
    {#if lonePhotos.length}<Button onclick={pairPhotosWithNames}>{t('pairWithNames')}</Button>{/if}
    <PairList {clashes} onempty={() => heading?.focus()} />
  {:else}
    <div class="row centred empty">
      <span aria-hidden="true"></span><span aria-hidden="true"></span>
      <p class="note">{t('noPairs')}</p>
    </div>
  {/if}
  <!-- The switch is below the rows, so that they do not move when it appears. -->
  {#if hasEqualAnswers(pairs)}
    <Switch
      label={t('equalAnswers')}
      note={t('equalAnswersMeans')}
      checked={Boolean(equalAnswers)}
      onchange={(isOn) =>
        editor.setDetails({ equalAnswers: isOn, ...(isOn && { twoBacks: true }) })}
    />
  {/if}
  {#if clashCount}<Banner isAlert>{t('clashes', { count: clashCount })}</Banner>{/if}
  <Button icon={plus} disabled={!editor.isOpen} onclick={() => editor.send({ type: 'NEW_ROW' })}>
    {t('addPair')}
  </Button>
</Step>

{#if editTarget && editTarget.sideIndex === undefined}
  <!-- The id is read once, because a recording can finish after the dialog has closed. -->
  {const id = untrack(() => editTarget.id)}
  <PairDialog {id} />
{/if}

<style>
  .empty {
    gap: 0.8em 0.4em;
    padding-block: 1em;
  }
  span {
    width: 3.4em;
    height: 3.4em;
    border-radius: var(--radius);
    background: radial-gradient(circle, var(--accent) 17%, transparent 19%) var(--back);
    box-shadow: 0 4px 0 var(--back-edge);
    rotate: -7deg;
  }
  span + span {
    rotate: 6deg;
  }
  p {
    flex-basis: 100%;
    max-width: none;
  }
</style>
