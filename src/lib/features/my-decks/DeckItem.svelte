<script lang="ts">
  import { deckTexts } from '$messages/deck';
  import { writeLink } from '$lib/session/link';
  import { siteUrl } from '$lib/ui/urls';
  import DeckCover from '$lib/decks/DeckCover.svelte';
  import type { OwnDeck } from '$lib/decks/model';
  import Button from '$lib/ui/Button.svelte';
  import { bin, copy, download, pencil, play } from '$lib/ui/icons';
  import { csvFile } from '$lib/ui/csv';
  import { saveFile } from '$lib/ui/share';
  import { wordTable } from '$lib/decks/share/wordTable';
  import ExportDeck from './ExportDeck.svelte';
  import { playableDeck } from '$lib/decks/own';
  import Standing from '$lib/features/practice/Standing.svelte';
  import ShareDeck from '$lib/features/classroom/share/ShareDeck.svelte';
  import { commonTexts } from '$messages/common';
  import { useTexts } from '$lib/i18n/context';
  import { settings } from '$lib/features/players/settings.svelte';
  import UserText from '$lib/ui/UserText.svelte';

  interface Props {
    deck: OwnDeck;
    hasUnsavedEdits: boolean;
    onduplicate: () => void;
    ondelete: () => void;
  }

  let { deck, hasUnsavedEdits, onduplicate, ondelete }: Props = $props();

  const t = useTexts(deckTexts, commonTexts);
  const id = $props.id();
</script>

<li class="panel stack">
  <div class="head">
    <DeckCover id={deck.id} own={deck} />
    <div>
      <h2 {id}><UserText text={deck.name} /></h2>
      <p class="note">{t('pairCount', { count: deck.pairs.length })}</p>
      {#if hasUnsavedEdits}<p class="flag">{t('unsavedEdits')}</p>{/if}
    </div>
  </div>
  <div class="stack" role="group" aria-labelledby={id}>
    <div class="row main">
      <Button
        href={siteUrl(writeLink({ deck: deck.id, players: settings.current }))}
        icon={play}
        tone="primary"
      >
        {t('play')}
      </Button>
      <Button href={siteUrl(`decks/edit/?deck=${deck.id}`)} icon={pencil}>{t('edit')}</Button>
      <ShareDeck {deck} />
    </div>
    <Standing deck={playableDeck(deck, String)} />
    <div class="row rest">
      <ExportDeck {deck} label={t('export')} />
      <Button icon={download} onclick={() => saveFile(deck.name, 'csv', csvFile(wordTable(deck)))}>
        {t('csv')}
      </Button>
      <Button icon={copy} onclick={onduplicate}>{t('duplicate')}</Button>
      <Button icon={bin} tone="danger" onclick={ondelete}>{t('delete')}</Button>
    </div>
  </div>
</li>

<style>
  .head {
    display: flex;
    flex: auto;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.7em;
    overflow-wrap: anywhere;
  }
  .head > div {
    flex: 1 1 10em;
  }
  .flag {
    width: fit-content;
    margin-top: 0.2em;
    padding: 0.1em 0.6em;
    border-radius: 1em;
    background: var(--accent);
    color: #2b2150;
    font-size: 0.85em;
  }
  .main > :global(:is(a, button)) {
    flex: auto;
  }
  div.row.rest {
    --button-padding: 0.3em;
    --button-surface: transparent;
    --edge: transparent;
    justify-content: space-between;
    gap: 0;
    margin-bottom: -0.5em;
    font-size: 0.85em;
  }
</style>
