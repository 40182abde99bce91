<script lang="ts">
  import { commonTexts } from '$messages/common';
  import { progressTexts } from '$messages/progress';
  import { readyDeckLink } from '$lib/site/decks/readyDecks';
  import { siteUrl } from '$lib/site/shell/urls';
  import Button from '$lib/components/Button.svelte';
  import { play } from '$lib/components/icons';
  import type { Face } from '$lib/decks/deck';
  import { playableDeck } from '$lib/decks/own';
  import { pairKey } from '$lib/decks/pairKey';
  import { parseId } from '$lib/decks/ready/ids';
  import { standingOf } from '$lib/play/lessons';
  import { writeLink } from '$lib/play/link';
  import type { DeckLearning } from '$lib/storage/learning';
  import type { OwnDeck } from '$lib/decks/model';
  import { useTexts } from '$lib/text/context';
  import UserText from '$lib/components/UserText.svelte';

  interface Props {
    id: string;
    name: string;
    known: DeckLearning;
    /** Absent for a ready deck, and for one that is not kept. */
    own: OwnDeck | undefined;
    isOpen: boolean;
  }

  let { id, name, known, own, isOpen }: Props = $props();

  const FIRST_SHOWN = 9;

  const t = useTexts(progressTexts, commonTexts);

  const deck = $derived(own && playableDeck(own, (number) => t('unnamedPicture', { number })));
  const { pairCount, seen, missed } = $derived(standingOf(known, deck));
  const link = $derived((own || parseId(id)) && writeLink(readyDeckLink(id)));

  const distinct = ([front, back]: Face[]): Face[] =>
    front.name === back.name && pairKey([front]) === pairKey([back]) ? [front] : [front, back];
</script>

{#snippet list(pairs: typeof missed)}
  <ul class="bare">
    {#each pairs as { faces, misses }, index (index)}
      <li>
        <span class="sides">
          {#each distinct(faces) as face, side (side)}
            {#if face.kind === 'photo'}
              <img src={face.picture} alt={face.name} />
            {:else}
              <UserText lang={face.language} text={face.name} />
            {/if}
          {/each}
        </span>
        <small class="note">{t('missCount', { count: misses })}</small>
      </li>
    {/each}
  </ul>
{/snippet}

<details class="panel" open={isOpen}>
  <summary>
    <UserText text={name} />
    <span class="note seen">{t('pairsSeen', { seen, count: pairCount })}</span>
    <span class="bar" style:--share="{(100 * seen) / pairCount}%"></span>
  </summary>
  <div class="stack">
    {#if missed.length}
      {@render list(missed.slice(0, FIRST_SHOWN))}
    {:else}
      <p>{t('noneMissed')}</p>
    {/if}
    {#if missed.length > FIRST_SHOWN}
      <details>
        <summary>{t('morePairs', { count: missed.length - FIRST_SHOWN })}</summary>
        {@render list(missed.slice(FIRST_SHOWN))}
      </details>
    {/if}
    {#if link}
      <div class="row">
        <Button href={siteUrl(link)} icon={play} tone="primary">{t('practise')}</Button>
      </div>
    {/if}
  </div>
</details>

<style>
  details.panel {
    padding-block: 0.2em;
    overflow-wrap: anywhere;
  }
  div.stack {
    padding-block: 0.3em 0.9em;
  }
  .seen {
    display: block;
  }
  .bar {
    display: block;
    height: 0.55em;
    margin-top: 0.35em;
    overflow: hidden;
    border-radius: 1em;
    background: var(--edge);
  }
  .bar::before {
    content: '';
    display: block;
    width: var(--share);
    height: 100%;
    background: var(--good);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(15em, 100%), 1fr));
    gap: 0.4em;
  }
  li,
  .sides {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2em 0.3em;
  }
  li {
    justify-content: space-between;
    padding-block: 0.3em;
    padding-inline: 0.3em 0.7em;
    border-radius: 12px;
    background: var(--paper);
  }
  small {
    font-size: 0.8em;
  }
  /* Two small cards: a dash between the sides would read as a minus in a sum. */
  .sides > * {
    min-width: 2em;
    padding: 0.1em 0.45em;
    border: 2px solid var(--edge);
    border-radius: 9px;
    background: var(--surface);
    text-align: center;
  }
  .sides > img {
    padding: 0;
    width: 2.6em;
    height: 2.6em;
    object-fit: contain;
  }
</style>
