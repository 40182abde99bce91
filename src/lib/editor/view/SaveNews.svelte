<script lang="ts">
  import Banner from '../../components/Banner.svelte';
  import Button from '../../components/Button.svelte';
  import { download } from '../../components/icons';
  import type { Editing, SaveOutcome } from '../editing.svelte';
  import { useTexts } from '../../text/context';
  import { deckTexts } from '$messages/deck';
  import { editorTexts } from '$messages/editor';
  import { exportDeck, LIMIT_VALUES } from '../../site/decks/deckFiles';

  let { editing, outcome }: { editing: Editing; outcome: SaveOutcome | undefined } = $props();

  const t = useTexts(editorTexts, deckTexts);

  const { draft, deck, saved } = $derived(editing);
  const isSuccess = $derived(outcome === 'saved' || outcome === 'savedCopy');
  const success = $derived(saved && outcome && isSuccess ? t(outcome, { name: saved.name }) : '');
</script>

<!-- What Save has done, or is going to do. -->
{#if outcome && !isSuccess && outcome !== 'saveFailed'}
  <Banner isAlert>{t(outcome, LIMIT_VALUES)}</Banner>
{:else if editing.hasSaveFailed || editing.safety === 'unkept'}
  <Banner isAlert>
    {t(editing.hasSaveFailed ? 'saveFailed' : 'unkept')}
    {#snippet action()}
      <Button icon={download} onclick={() => exportDeck(editing.content(t('unnamed')))}>
        {t('export')}
      </Button>
    {/snippet}
  </Banner>
{:else if editing.isOvertaken && editing.status === 'open'}
  <Banner isAlert>{t(deck ? 'changedElsewhere' : 'deletedElsewhere')}</Banner>
{:else if deck && draft.holdsAnotherList && draft.pairs.length}
  <Banner>
    {t('anotherList', { name: deck.name })}
    {#snippet action()}
      <Button onclick={() => draft.change({ savedEntries: [] })}>{t('replaceDeck')}</Button>
    {/snippet}
  </Banner>
{/if}
<p aria-live="polite" class={{ unseen: !success }}>{success}</p>

<style>
  p {
    color: var(--good);
    overflow-wrap: anywhere;
  }
</style>
