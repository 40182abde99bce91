<script lang="ts">
  import type { Snippet } from 'svelte';
  import { deckTexts } from '$messages/deck';
  import { writeLink } from '$lib/session/link';
  import { getSiteUrl } from '$lib/ui/urls';
  import DeckCover from '$lib/decks/DeckCover.svelte';
  import type { OwnDeck } from '$lib/decks/schema';
  import Button from '$lib/ui/Button.svelte';
  import { bin, copy, pencil, play } from '$lib/ui/icons';
  import { getEditorPath } from './editorLinks';
  import { commonTexts } from '$messages/common';
  import { useTexts } from '$lib/i18n/context';
  import { settings } from '$lib/features/players/settings.svelte';
  import UserText from '$lib/ui/UserText.svelte';

  interface Props {
    deck: OwnDeck;
    hasUnsavedEdits: boolean;
    onduplicate: () => void;
    ondelete: () => void;
    /** The Share button and the practice progress, which belong to other features. */
    share: Snippet;
    progress: Snippet;
  }

  let { deck, hasUnsavedEdits, onduplicate, ondelete, share, progress }: Props = $props();

  const t = useTexts(deckTexts, commonTexts);
  const id = $props.id();
</script>

<li class="panel stack">
  <div class="head row wrap-anywhere">
    <DeckCover {deck} />
    <div>
      <h2 {id}><UserText text={deck.name} /></h2>
      <p class="note">{t('pairCount', { count: deck.pairs.length })}</p>
      {#if hasUnsavedEdits}<p class="badge">{t('unsavedEdits')}</p>{/if}
    </div>
  </div>
  <div class="stack" role="group" aria-labelledby={id}>
    <div class="row fill">
      <Button
        href={getSiteUrl(writeLink({ deck: deck.id, players: settings.current }))}
        icon={play}
        tone="primary"
      >
        {t('play')}
      </Button>
      <Button href={getSiteUrl(getEditorPath(deck.id))} icon={pencil}>{t('edit')}</Button>
      {@render share()}
    </div>
    {@render progress()}
    <div class="row other-actions">
      <Button icon={copy} onclick={onduplicate}>{t('duplicate')}</Button>
      <Button icon={bin} tone="danger" onclick={ondelete}>{t('delete')}</Button>
    </div>
  </div>
</li>

<style>
  .head {
    flex: auto;
    gap: 0.7em;
  }
  .head > div {
    flex: 1 1 10em;
  }
  .badge {
    width: fit-content;
    margin-top: 0.2em;
    padding: 0.1em 0.6em;
    border-radius: 1em;
    background: var(--accent);
    color: var(--dark-ink);
    font-size: 0.85em;
  }
  .other-actions {
    --button-padding: 0.3em;
    --button-surface: transparent;
    --edge: transparent;
    justify-content: space-between;
    gap: 0;
    margin-bottom: -0.5em;
    font-size: 0.85em;
  }
</style>
