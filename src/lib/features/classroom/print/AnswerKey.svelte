<script lang="ts">
  import FaceView from '$lib/board/faces/FaceView.svelte';
  import type { Deck, Face } from '$lib/decks/deck';
  import { useTexts } from '$lib/i18n/context';
  import UserText from '$lib/ui/UserText.svelte';
  import { printTexts } from '$messages/print';

  let { name, deck, pairs }: { name: string; deck: Deck; pairs: [Face, Face][] } = $props();

  const t = useTexts(printTexts);
</script>

{#snippet side(face: Face)}
  {#if face.kind !== 'text'}
    <span class="picture" role="img" aria-label={face.name}><FaceView {face} /></span>
  {:else}
    <span lang={face.language}><UserText text={face.name} /></span>
  {/if}
{/snippet}

<section class="wrap-anywhere">
  <h2>{t('answersFor', { name })}</h2>
  {#if deck.instruction}<p dir="auto">{deck.instruction}</p>{/if}
  {#if deck.own?.equalAnswers}<p>{t('equalAnswers')}</p>{/if}
  <ul class="plain-list">
    {#each pairs as [first, second], index (index)}
      <li>{@render side(first)}{@render side(second)}</li>
    {/each}
  </ul>
</section>

<style>
  h2 {
    margin-block-end: 0.5em;
    break-after: avoid;
  }
  ul {
    columns: 80mm;
    column-gap: 10mm;
    font-size: 11pt;
  }
  li {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: center;
    gap: 4mm;
    padding-block: 1.5mm;
    border-block-end: 1px solid #bbb;
    white-space: pre-line;
    hyphens: auto;
    break-inside: avoid;
  }
  .picture {
    position: relative;
    width: 16mm;
    height: 16mm;
  }
  @media screen {
    section {
      grid-column: 1 / -1;
      padding: 1em;
      border-radius: 6px;
      background: #fff;
      box-shadow: 0 0 0 2px var(--edge);
    }
  }
</style>
