<!-- @component The editor's page. It starts the statechart and provides it to the components below. -->
<script lang="ts">
  import { onMount, tick, type Component, type Snippet } from 'svelte';
  import { browser } from '$app/environment';
  import { LIMITS, type OwnDeck } from '$lib/decks/schema';
  import {
    FIRST_NEW_DRAFT_ID,
    getEditorPath,
    isNewDraftId,
    parseDraftId,
    takeEditorInputs,
  } from '$lib/features/my-decks/editorLinks';
  import { local } from '$lib/features/players/stores';
  import { ignoreSecondTap } from '$lib/game/doubleTap';
  import { translator } from '$lib/i18n/siteTranslator.svelte';
  import Banner from '$lib/ui/Banner.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { pencil, restart } from '$lib/ui/icons';
  import { getSiteUrl } from '$lib/ui/urls';
  import { createEditor } from '../createEditor';
  import { listNewDrafts } from '../draftStore';
  import ActionBar from './ActionBar.svelte';
  import DeckOptions from './DeckOptions.svelte';
  import DraftProtection from './DraftProtection.svelte';
  import { EditorView, provideEditor } from './editorView.svelte';
  import ErrorBanner from './ErrorBanner.svelte';
  import ListStep from './list/ListStep.svelte';
  import PairsStep from './pairs/PairsStep.svelte';

  interface Props {
    /** The site's page frame. */
    Page: Component<{ title: string; children: Snippet }>;
    /** Renders the Share button of the saved deck. */
    share: Snippet<[OwnDeck]>;
    /** Renders messages above the editor. */
    children: Snippet;
  }

  let { Page, share, children }: Props = $props();

  const initialId = browser ? parseDraftId(location.href) : FIRST_NEW_DRAFT_ID;
  const actor = createEditor({
    draftId: initialId,
    local,
    getPageLanguage: () => translator.language,
    getDefaultName: (): string => t('unnamed'),
  });
  const editor = provideEditor(new EditorView(actor));
  const { t } = editor;

  const { id, warnings } = $derived(editor.snapshot.context);
  const isNewDeck = $derived(isNewDraftId(editor.isOpen ? id : initialId));
  // A draft that was never saved has no deck that leads to it, so the editor links to it.
  const otherDrafts = $derived(
    editor.isOpen && isNewDeck ? listNewDrafts(local).filter((other) => other.id !== id) : [],
  );

  async function scrollToRow(rowId: number): Promise<void> {
    await tick();
    const isPreview = rowId >= editor.draft.nextId;
    const row = !isPreview && document.querySelector(`[data-draft-pair="${rowId}"]`);
    if (row && row.getBoundingClientRect().top > innerHeight / 2) row.scrollIntoView();
  }

  onMount(() => {
    actor.on('added', (event) => event.id !== undefined && scrollToRow(event.id));
    actor.start();
    actor.send({ type: 'ADD_FILES', sources: takeEditorInputs(initialId), isFromOtherPage: true });
    // An actor that outlived its page could overwrite the draft of the next visit.
    return () => actor.stop();
  });
</script>

<DraftProtection />

<Page title={t(isNewDeck ? 'newDeck' : 'editDeck')}>
  {#if editor.snapshot.can({ type: 'RETRY' })}
    <Banner isAlert>
      {t('cannotOpen')}
      {#snippet action()}
        <Button icon={restart} onclick={() => editor.send({ type: 'RETRY' })}>{t('retry')}</Button>
      {/snippet}
    </Banner>
  {/if}
  {@render children()}
  <ErrorBanner messages={warnings} />
  {#each otherDrafts as other (other.id)}
    <Banner>
      {t('waiting', { name: other.name || t('unnamed') })}
      {#snippet action()}
        <Button icon={pencil} href={getSiteUrl(getEditorPath(other.id))}>{t('openDraft')}</Button>
      {/snippet}
    </Banner>
  {/each}
  <!-- Replace or Remove moves other buttons under the finger, which a double tap would press. -->
  <div class="steps" onclickcapture={ignoreSecondTap}>
    <label class="field name">
      {t('name')}
      <input
        type="text"
        dir="auto"
        autocomplete="off"
        maxlength={LIMITS.nameLength}
        disabled={!editor.isOpen}
        placeholder={editor.list.title ?? t('unnamed')}
        value={editor.details.name ?? ''}
        oninput={({ currentTarget }) => editor.setDetails({ name: currentTarget.value })}
      />
    </label>
    <ListStep />
    <div class="pairs"><PairsStep /></div>
    <div class="stack"><DeckOptions /></div>
  </div>
  <ActionBar {share} />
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
  @media (min-width: 50rem) {
    .steps {
      grid-template: auto auto 1fr / minmax(0, 5fr) minmax(0, 6fr);
    }
    .pairs {
      grid-area: 1 / 2 / -1;
    }
  }
</style>
