<!-- @component The button that opens the list of found pairs. -->
<script lang="ts">
  import { boardTexts } from '$messages/board';
  import { countFoundPairs } from '$lib/game/state';
  import { useTexts } from '$lib/i18n/context';
  import Button from '$lib/ui/Button.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { useGame } from './context.svelte';

  let { hasVisibleLabel = false }: { hasVisibleLabel?: boolean } = $props();

  const PAIR_ICON = 'M2 7h6v10H2zm14 0h6v10h-6zM11 10.5h2m-2 3h2';

  const t = useTexts(boardTexts);
  const game = useGame();
  // If both cards of every pair look the same, the list would add nothing to the board.
  const hasDifferentSides = $derived(game.loaded?.deck.pairs.some(([a, b]) => a !== b));

  let isOpen = $state(false);
</script>

{#snippet label()}{t('foundPairs')}{/snippet}

{#if hasDifferentSides}
  <Button
    icon={PAIR_ICON}
    label={hasVisibleLabel ? undefined : t('foundPairs')}
    children={hasVisibleLabel ? label : undefined}
    disabled={!countFoundPairs(game.state) || game.snapshot.hasTag('facesHidden')}
    onclick={() => (isOpen = true)}
  />
  {#if isOpen}
    <Lazy load={() => import('./FoundPairsDialog.svelte')}>
      {#snippet children({ default: Dialog })}<Dialog onclose={() => (isOpen = false)} />{/snippet}
    </Lazy>
  {/if}
{/if}
