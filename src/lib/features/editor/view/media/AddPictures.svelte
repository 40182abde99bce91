<!-- @component Gives each word its library picture, and asks the user about the uncertain ones. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { commonTexts } from '$messages/common';
  import { picturesTexts } from '$messages/pictures';
  import { getSideText } from '$lib/decks/ownDeck';
  import { useTexts } from '$lib/i18n/context';
  import { translator } from '$lib/i18n/siteTranslator.svelte';
  import Banner from '$lib/ui/Banner.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { cross } from '$lib/ui/icons';
  import LiveRegion from '$lib/ui/LiveRegion.svelte';
  import { addPictureToPair, loadVocabularies, suggestPictures } from '../../pictures/suggest';
  import type { PictureSuggestion } from '../../pictures/suggest';
  import type { DraftRow } from '../../rows';
  import { hasPicture } from '../../sides';
  import { useEditor } from '../editorView.svelte';
  import PictureButton from './PictureButton.svelte';

  const SPARKLES_ICON = 'M10 4l2 6 6 2-6 2-2 6-2-6-6-2 6-2zM19 3v4m-2-2h4';
  const MAX_QUESTIONS_SHOWN = 5;

  const t = useTexts(picturesTexts, commonTexts);
  const editor = useEditor();

  let status = $state<'idle' | 'loading' | 'failed' | 'noWords' | 'done'>('idle');
  let changedIds: number[] = $state.raw([]);
  let unsureSuggestions: PictureSuggestion[] = $state.raw([]);
  let root: HTMLElement;

  // Pairs are compared by identity, so the questions drop one that is edited, removed or undone.
  const idByPair = $derived(new Map(editor.allRows.map(({ id, pair }) => [pair, id])));
  const rowsWithPictures = $derived(editor.rows.filter(({ pair }) => hasPicture(pair)));
  const addedCount = $derived(rowsWithPictures.filter(({ id }) => changedIds.includes(id)).length);
  const unresolved = $derived(unsureSuggestions.filter(({ pair }) => idByPair.has(pair)));
  const questions = $derived(unresolved.filter(({ guesses }) => guesses.length));
  const notFound = $derived(unresolved.filter(({ guesses }) => !guesses.length));
  const hasSummary = $derived(addedCount > 0 || unresolved.length > 0);

  const getWord = ({ pair, side }: PictureSuggestion): string => getSideText(pair[side]);

  const formatWords = (suggestions: PictureSuggestion[]): string =>
    new Intl.ListFormat(translator.language).format(new Set(suggestions.map(getWord)));

  const createRow = (suggestion: PictureSuggestion, icon: string): DraftRow => ({
    id: idByPair.get(suggestion.pair)!,
    pair: addPictureToPair(suggestion, icon),
  });

  function changeRows(rows: DraftRow[]): void {
    changedIds = [...changedIds, ...rows.map(({ id }) => id)];
    editor.send({ type: 'CHANGE_ROWS', rows });
  }

  async function addPictures(): Promise<void> {
    status = 'loading';
    const request = loadVocabularies(editor.languages, [...idByPair.keys()], translator.language);
    const vocabularies = await request.catch(() => undefined);
    if (!vocabularies) return void (status = 'failed');
    const suggestions = suggestPictures([...idByPair.keys()], vocabularies, translator.language);
    unsureSuggestions = suggestions.filter(({ sure }) => !sure);
    status = suggestions.length || addedCount ? 'done' : 'noWords';
    changeRows(suggestions.flatMap((each) => (each.sure ? [createRow(each, each.sure.id)] : [])));
  }

  /** `icon` is undefined if the user rejects all guesses. */
  async function answer(question: PictureSuggestion, icon?: string): Promise<void> {
    unsureSuggestions = unsureSuggestions.filter((other) => other !== question);
    if (icon) changeRows([createRow(question, icon)]);
    // The pressed button disappears, so the focus moves to the next question or the main button.
    await tick();
    (root.querySelector<HTMLElement>('li button') ?? root.querySelector('button'))?.focus();
  }
</script>

<div class="stack" bind:this={root}>
  <Button
    icon={SPARKLES_ICON}
    tone="accent"
    disabled={status === 'loading'}
    onclick={() => editor.runBeforeSave(addPictures)}
  >
    {t('add')}
  </Button>
  {#if status === 'failed'}<Banner isAlert>{t('loadFailed')}</Banner>{/if}
  <div
    class={status === 'noWords' || hasSummary ? 'stack wrap-anywhere outcome' : 'visually-hidden'}
  >
    <LiveRegion class="stack">
      {#if status === 'noWords'}<p>{t('noWords')}</p>{/if}
      {#if addedCount || (hasSummary && !rowsWithPictures.length)}<p>
          {t('added', { count: addedCount })}
        </p>{/if}
      {#if notFound.length}<p>{t('missing', { words: formatWords(notFound) })}</p>{/if}
      {#if unresolved.length > addedCount && !editor.languages.every(Boolean)}
        <p class="note">{t('otherLanguage')}</p>
      {/if}
    </LiveRegion>
    {#if questions.length}
      <p>{t('doubtful')}</p>
      <ul class="plain-list stack">
        {#each questions.slice(0, MAX_QUESTIONS_SHOWN) as question (question)}
          {const word = $derived(getWord(question))}
          <li>
            <bdi>{word}</bdi>
            <div class="guesses">
              {#each question.guesses as picture (picture.id)}
                <PictureButton
                  {picture}
                  label={t('use', { picture: picture.name, word })}
                  onclick={() => answer(question, picture.id)}
                />
              {/each}
            </div>
            <Button icon={cross} label={t('skip', { word })} onclick={() => answer(question)} />
          </li>
        {/each}
      </ul>
    {/if}
  </div>
</div>

<style>
  .outcome {
    padding-block: 0.3em 1em;
    border-bottom: 2px solid var(--edge);
  }
  li {
    --button-padding: 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 2px 6px;
  }
  bdi {
    grid-column: 1 / -1;
    justify-self: start;
    color: var(--brand);
  }
  .guesses {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 4px;
  }
</style>
