<script lang="ts">
  import { useSelector } from '@xstate/svelte';
  import { onMount, tick } from 'svelte';
  import { browser } from '$app/environment';
  import { deckTexts } from '$messages/deck';
  import { editorTexts } from '$messages/editor';
  import { LIMITS } from '$lib/decks/schema';
  import { translator } from '$lib/i18n/siteTranslator.svelte';
  import Page from '$lib/app/Page.svelte';
  import { local, reportTrouble } from '$lib/features/players/stores';
  import { DeckStore } from '$lib/features/my-decks/deckStore';
  import { useTexts } from '$lib/i18n/context';
  import {
    takeEditorInputs,
    parseDraftId,
    FIRST_NEW_DRAFT_ID,
    isNewDraftId,
  } from '$lib/features/my-decks/editorLinks';
  import { listOf } from '../box';
  import { settledChoices } from '../draft';
  import { createEditor } from '../createEditor';
  import { freshPairs, rowsFrom } from '../rows';
  import Actions from './ActionBar.svelte';
  import Guard from './DraftProtection.svelte';
  import Inbox from './list/ListStep.svelte';
  import More from './DeckOptions.svelte';
  import News from './News.svelte';
  import Pairs from './pairs/PairsStep.svelte';
  import StartOver from './StartOver.svelte';

  const t = useTexts(editorTexts, deckTexts);
  // The editor has its own words for storage that fails.
  const deckStore = new DeckStore((trouble) => trouble !== 'unsaved' && reportTrouble(trouble));
  const id = browser ? parseDraftId(location.href) : FIRST_NEW_DRAFT_ID;
  const editor = createEditor({
    id,
    local,
    deckStore,
    language: () => translator.language,
    unnamed: () => t('unnamed'),
  });
  const { send } = editor;
  const current = useSelector(editor, (snapshot) => snapshot);

  const snapshot = $derived($current);
  const { draft, heldBox } = $derived(snapshot.context);
  // Apart, so that a key changes only what depends on it.
  const { details, rows, nextId, box } = $derived(draft);
  const list = $derived(listOf(heldBox ?? box));
  const preview = $derived(rowsFrom(freshPairs(rows, list), nextId));
  const languages = $derived(details.languages ?? list.languages);
  const { equalAnswers, twoBacks } = $derived(settledChoices(details, [...rows, ...preview]));

  async function showRow({ id }: { id: number }): Promise<void> {
    await tick();
    const row = id < nextId && document.querySelector(`[data-draft-pair="${id}"]`);
    if (row && row.getBoundingClientRect().top > innerHeight / 2) row.scrollIntoView();
  }

  onMount(() => {
    editor.on('added', showRow);
    editor.start();
    send({ type: 'ADD_FILES', files: takeEditorInputs(id) });
    // A page that has been left must not write its draft over that of the next visit.
    return () => editor.stop();
  });
</script>

<Guard {snapshot} {send} {deckStore} />

<Page
  title={t(
    isNewDraftId(snapshot.hasTag('acceptsInput') ? snapshot.context.id : id)
      ? 'newDeck'
      : 'editDeck',
  )}
>
  <News {snapshot} {send} />
  <div class={['steps', { 'pairs-first': !isNewDraftId(id) }]}>
    <label class="field name">
      {t('name')}
      <input
        type="text"
        dir="auto"
        autocomplete="off"
        maxlength={LIMITS.nameLength}
        disabled={!snapshot.hasTag('acceptsInput')}
        placeholder={list.title ?? t('unnamed')}
        value={details.name ?? ''}
        oninput={({ currentTarget }) =>
          send({ type: 'DESCRIBE', details: { name: currentTarget.value } })}
      />
    </label>
    <div class="inbox"><Inbox {snapshot} {send} {list} freshCount={preview.length} /></div>
    <div class="pairs"><Pairs {snapshot} {send} {rows} {preview} {languages} {equalAnswers} /></div>
    <div class="stack more">
      {#if rows.length || preview.length}
        <More
          details={{ ...details, twoBacks }}
          {languages}
          onchange={(details) => send({ type: 'DESCRIBE', details })}
        />
      {/if}
      <StartOver {snapshot} {send} />
    </div>
  </div>
  <Actions {snapshot} {send} />
</Page>

<style>
  .steps {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 1em 1.4em;
  }
  .name input {
    font-size: 1.15em;
  }
  /* In one column, a deck that is there already opens on its pairs. */
  @media not (min-width: 50rem) {
    .pairs-first {
      --step-number: none;
      reading-flow: grid-order;
    }
    .pairs-first :is(.inbox, .more) {
      order: 1;
    }
  }
  @media (min-width: 50rem) {
    .steps {
      grid-template: auto auto 1fr / minmax(0, 5fr) minmax(0, 6fr);
    }
    .pairs {
      grid-area: 1 / 2 / -1;
    }
  }
</style>
