<script lang="ts">
  import { boardTexts } from '$messages/board';
  import { foundTexts } from '$messages/found';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { showSoundAsText, type Face } from '$lib/decks/deck';
  import { useTexts } from '$lib/i18n/context';
  import RichFace from './faces/FaceView.svelte';

  let { pairs, onclose }: { pairs: [Face, Face][]; onclose: () => void } = $props();

  const t = useTexts(boardTexts, foundTexts);
  const LONG_TEXT = 40;
</script>

<Dialog title={t('foundPairs')} {onclose}>
  {#if pairs.length}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (so that the keyboard can scroll it) -->
    <ul tabindex="0" aria-label={t('foundPairs')}>
      {#each pairs as pair, index (index)}
        <li class={{ tall: pair.some(({ name }) => name.length > LONG_TEXT) }} data-found-pair>
          {#each pair as face, side (side)}
            <div role="img" aria-label={face.name} lang={face.language}>
              <!-- A found pair is no secret, so a sound shows its name. -->
              <RichFace face={showSoundAsText(face)} />
            </div>
          {/each}
        </li>
      {/each}
    </ul>
  {:else}
    <p>{t('noneYet')}</p>
  {/if}
</Dialog>

<style>
  ul {
    display: grid;
    gap: 8px;
    max-height: calc(100dvh - 8em);
    margin: 0.3em 0 0;
    padding: 0;
    overflow-y: auto;
    border-radius: 14px;
  }
  li {
    display: flex;
    gap: 2px;
    height: 4.2em;
    padding: 2px;
    border-radius: 14px;
    background: var(--match);
  }
  .tall {
    height: 9em;
  }
  div {
    position: relative;
    flex: 1;
    border-radius: 12px;
    background: #fff;
    color: #2b2150;
    forced-color-adjust: none;
  }
  p {
    margin: 0;
  }
</style>
