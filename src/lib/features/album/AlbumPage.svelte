<script lang="ts">
  import { countStickers, type Stickers } from './album';
  import { listStickerIds } from '$lib/decks/stickerIds';
  import { stopSpeaking, speak } from '$lib/audio/speech';
  import Confetti from '$lib/board/result/Confetti.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { play } from '$lib/ui/icons';
  import Lazy from '$lib/ui/Lazy.svelte';
  import type { Face } from '$lib/decks/deck';
  import type { BuiltInId } from '$lib/decks/builtIn';
  import { writeLink } from '$lib/session/link';
  import StickerImage from './StickerImage.svelte';
  import { loadBuiltInFaces } from '$lib/decks/loadBuiltIn';
  import { getDeckName } from '$lib/decks/names';
  import { translator } from '$lib/i18n/siteTranslator.svelte';
  import { getSiteUrl } from '$lib/ui/urls';
  import { useTexts } from '$lib/i18n/context';
  import { albumTexts } from '$messages/album';
  import { commonTexts } from '$messages/common';

  let { deckId, owned }: { deckId: BuiltInId; owned: Stickers } = $props();

  const t = useTexts(albumTexts, commonTexts);
  const { count, total } = $derived(countStickers(deckId, owned));

  let faces: Face[] = $state.raw([]);
  /**
   * The last tapped sticker. `offset` is its horizontal position on the page, from 0 to 1. Each tap
   * creates a new object, which restarts the animation.
   */
  let tapped: { id: string; offset: number } | undefined = $state.raw();

  function showAndSpeakName(id: string, name: string, button: HTMLElement): void {
    const maxOffset = button.offsetParent!.clientWidth - button.offsetWidth;
    tapped = { id, offset: button.offsetLeft / maxOffset };
    stopSpeaking();
    speak(name, translator.language);
  }
</script>

<section class="panel stack" data-deck={deckId}>
  <div class="row">
    <h2>{getDeckName(deckId, undefined)} · <span>{t('count', { count, total })}</span></h2>
    <Button href={getSiteUrl(writeLink({ deck: deckId }))} icon={play} tone="primary">
      {t('play')}
    </Button>
  </div>
  {#if count === total}
    <p class="full centred">{t('full')}</p>
    <Confetti />
  {/if}
  <Lazy load={async () => (faces = await loadBuiltInFaces(deckId))} />
  <ul class="plain-list">
    {#each listStickerIds(deckId) as id, index (id)}
      {const face = $derived(faces.at(index))}
      {const finish = $derived(owned[id])}
      {const name = $derived(face?.name ?? '…')}
      <li>
        {#if finish}
          <button
            class="plain-button"
            data-sticker={id}
            data-owned={finish}
            aria-label={finish === 'shiny' ? t('shiny', { name }) : name}
            onclick={({ currentTarget }) => showAndSpeakName(id, name, currentTarget)}
          >
            {#key tapped?.id === id && tapped}
              <span class={{ hop: tapped?.id === id }}><StickerImage {face} {finish} /></span>
            {/key}
            {#if tapped?.id === id}
              <span class="name" style:--offset={tapped.offset}>{name}</span>
            {/if}
          </button>
        {:else}
          <span data-sticker={id} role="img" aria-label={t('missing')}>
            <StickerImage {face} {finish} />
          </span>
        {/if}
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    padding: var(--margin) var(--margin) 1em;
    background: var(--tile);
  }
  section h2 {
    flex: 1;
    font-size: 1.1em;
  }
  h2 span {
    white-space: nowrap;
  }
  .full {
    padding: 0.5em;
    border-radius: var(--radius);
    background: var(--accent);
    color: var(--dark-ink);
  }
  ul {
    position: relative;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(3em, 8.5%), 1fr));
    gap: 0.6em 0.45em;
  }
  [data-sticker],
  button > span {
    display: block;
  }
  button {
    width: 100%;
    border-radius: 50%;
  }
  /* The name shifts with its sticker's offset, so that a long name at the edge stays on screen. */
  .name {
    position: absolute;
    left: calc(var(--offset) * 100%);
    z-index: 1;
    width: max-content;
    max-width: 100%;
    padding: 0.15em 0.45em;
    border: 1px solid transparent;
    border-radius: 0.6em;
    background: var(--ink);
    color: var(--paper);
    font-size: 1.1em;
    line-height: 1.1;
    translate: calc(var(--offset) * -100%);
    pointer-events: none;
  }
  button:has(.name) {
    outline: var(--focus-ring);
  }
  .hop {
    animation: hop 0.22s ease-out 2 alternate;
  }
  @keyframes hop {
    to {
      translate: 0 -28%;
      scale: 1.2;
      rotate: -8deg;
    }
  }
</style>
