<!-- @component A button that opens a dialog with both sides of every pair found so far. -->
<script lang="ts">
  import { boardTexts } from '$messages/board';
  import { showSoundAsText } from '$lib/decks/deck';
  import { listMoves } from '$lib/game/log';
  import { getAskedPair } from '$lib/game/matching';
  import { useTexts } from '$lib/i18n/context';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { foundTexts } from '$messages/found';
  import { useGame } from './context.svelte';
  import FaceView from './faces/FaceView.svelte';
  import { hasLongName } from './faces/fitText';

  let { hasVisibleLabel = false }: { hasVisibleLabel?: boolean } = $props();

  const PAIR_ICON = 'M2 7h6v10H2zm14 0h6v10h-6zM11 10.5h2m-2 3h2';

  const t = useTexts(boardTexts, foundTexts);
  const game = useGame();
  const deck = $derived(game.loaded?.deck);
  // If both cards of every pair look the same, the list would add nothing to the board.
  const hasDifferentSides = $derived(deck?.pairs.some(([first, second]) => first !== second));
  const pairs = $derived.by(() => {
    const { deal, owners } = game.state;
    return listMoves(game.state)
      .filter(({ first, isMatch }) => isMatch && owners[first] !== null)
      .map(({ first, second }) => deck!.pairs[getAskedPair(deal, first, second)!]);
  });

  let isOpen = $state(false);
</script>

{#snippet label()}{t('foundPairs')}{/snippet}

{#if hasDifferentSides}
  <Button
    icon={PAIR_ICON}
    label={hasVisibleLabel ? undefined : t('foundPairs')}
    children={hasVisibleLabel ? label : undefined}
    disabled={!pairs.length || game.snapshot.hasTag('facesHidden')}
    onclick={() => (isOpen = true)}
  />
  {#if isOpen}
    <Dialog title={t('foundPairs')} onclose={() => (isOpen = false)}>
      {#if pairs.length}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
        <ul class="plain-list" tabindex="0" aria-label={t('foundPairs')}>
          {#each pairs as pair, index (index)}
            <li class={{ tall: pair.some(hasLongName) }} data-found-pair>
              {#each pair as face, side (side)}
                <div role="img" aria-label={face.name} lang={face.language}>
                  <FaceView face={showSoundAsText(face)} />
                </div>
              {/each}
            </li>
          {/each}
        </ul>
      {:else}
        <p>{t('noneYet')}</p>
      {/if}
    </Dialog>
  {/if}
{/if}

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
    position: relative;
    flex: 1;
    border-radius: 12px;
    background: #fff;
    color: var(--dark-ink);
    forced-color-adjust: none;
  }
</style>
