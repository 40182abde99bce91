<!-- @component Shows both sides of every pair found so far. -->
<script lang="ts">
  import { boardTexts } from '$messages/board';
  import { showSoundAsText } from '$lib/decks/deck';
  import { listMoves } from '$lib/game/log';
  import { getAskedPair } from '$lib/game/matching';
  import { useTexts } from '$lib/i18n/context';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { useGame } from './context.svelte';
  import FaceView from './faces/FaceView.svelte';
  import { hasLongName } from './faces/fitText';

  let { onclose }: { onclose: () => void } = $props();

  const t = useTexts(boardTexts);
  const game = useGame();
  const pairs = $derived.by(() => {
    const { deal, owners } = game.state;
    return listMoves(game.state)
      .filter(({ first, isMatch }) => isMatch && owners[first] !== null)
      .map(({ first, second }) => game.lastLoaded!.deck.pairs[getAskedPair(deal, first, second)!]);
  });
</script>

<Dialog title={t('foundPairs')} {onclose}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <ul class="plain-list" tabindex="0" aria-label={t('foundPairs')}>
    {#each pairs as pair, index (index)}
      <li class={{ tall: pair.some(hasLongName) }} data-found-pair>
        {#each pair as face, side (side)}
          <div class="card-surface" role="img" aria-label={face.name} lang={face.language}>
            <FaceView face={showSoundAsText(face)} />
          </div>
        {/each}
      </li>
    {/each}
  </ul>
</Dialog>

<style>
  ul {
    display: grid;
    gap: 8px;
    max-height: calc(100dvh - 8em);
    margin-top: 0.3em;
    overflow-y: auto;
    border-radius: var(--radius);
  }
  li {
    display: flex;
    gap: 2px;
    height: 4.2em;
    padding: 2px;
    border-radius: var(--radius);
    background: var(--match);
  }
  .tall {
    height: 9em;
  }
  div {
    flex: 1;
    border-radius: 12px;
    forced-color-adjust: none;
  }
</style>
