<script lang="ts">
  import { deckTexts } from '$messages/deck';
  import { editorTexts } from '$messages/editor';
  import Button from '$lib/ui/Button.svelte';
  import { down, plus, restart } from '$lib/ui/icons';
  import { normalizeText } from '$lib/decks/ownDeck';
  import type { ParsedList } from '../../import/read';
  import { useTexts } from '$lib/i18n/context';
  import { openEditor } from '$lib/features/my-decks/editorLinks';
  import { EMPTY_BOX } from '../../box';
  import type { Draft } from '../../draft';
  import type { Send } from '../../machine';
  import { replacement } from '../../rows';

  interface Props {
    draft: Draft;
    list: ParsedList;
    freshCount: number;
    send: Send;
  }

  let { draft, list, freshCount, send }: Props = $props();

  const t = useTexts(editorTexts, deckTexts);

  const { rows, box, details } = $derived(draft);
  const known = $derived(list.entries.length - freshCount);
  const { lost } = $derived(replacement(rows, list));
  // A corrected file is often saved under another name.
  const title = $derived(list.title ?? (known ? undefined : box.stem));
  const isAnother = $derived(title && normalizeText(title) !== normalizeText(details.name ?? ''));

  /** The offer goes with the pressed button, so the keyboard goes on from the heading. */
  function answer(type: 'TAKE' | 'REPLACE'): void {
    document.querySelector<HTMLElement>('main section h2')?.focus({ preventScroll: true });
    send({ type });
  }

  function makeNewDeck(): void {
    const parcel = { box };
    send({ type: 'TYPE', box: EMPTY_BOX });
    void openEditor([parcel]);
  }
</script>

<!-- What can become of a list, where the deck has pairs already. -->
<div class="stack offer">
  <p aria-live="polite">
    {t('fresh', { count: freshCount })}
    {#if known}{t('known', { count: known })}{/if}
    {#if isAnother}{t('anotherList', { name: title! })}{/if}
  </p>
  <div class="row">
    <Button icon={down} tone="accent" onclick={() => answer('TAKE')}>{t('take')}</Button>
    <Button icon={restart} onclick={() => answer('REPLACE')}>{t('replace')}</Button>
    {#if isAnother}<Button icon={plus} onclick={makeNewDeck}>{t('newDeck')}</Button>{/if}
  </div>
  <p class="note">
    {t('replaceMeans')}
    {#if lost}{t('lost', { count: lost })}{/if}
  </p>
</div>

<style>
  .offer {
    --button-surface: var(--surface);
    padding: 0.7em;
    border-radius: 16px;
    background: var(--paper);
    overflow-wrap: anywhere;
  }
  .row > :global(*) {
    flex: auto;
  }
</style>
