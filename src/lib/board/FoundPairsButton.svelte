<script lang="ts">
  import { boardTexts } from '$messages/board';
  import Button from '$lib/ui/Button.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { movesOf } from '$lib/game/log';
  import type { GameSnapshot } from '$lib/game/machine';
  import { pairAsked } from '$lib/game/matching';
  import type { Game } from '$lib/session/createGame';
  import { useTexts } from '$lib/i18n/context';

  interface Props {
    game: Game;
    snapshot: GameSnapshot;
    /** Whether it shows its name beside its icon. */
    isNamed?: boolean;
  }

  let { game, snapshot, isNamed = false }: Props = $props();

  const SIDE_BY_SIDE = 'M2 7h6v10H2zm14 0h6v10h-6zM11 10.5h2m-2 3h2';

  const t = useTexts(boardTexts);
  const deck = $derived(game.setupOf(snapshot)?.deck);
  // Where each card pairs with its like, the board says it all.
  const hasTwoSides = $derived(deck?.pairs.some(([first, second]) => first !== second));
  const found = $derived.by(() => {
    const { deal, owners } = snapshot.context;
    const matches = movesOf(snapshot.context).filter(
      ({ first, isMatch }) => isMatch && owners[first] !== null,
    );
    return matches.map(({ first, second }) => deck!.pairs[pairAsked(deal, first, second)!]);
  });

  let isOpen = $state(false);
</script>

{#snippet name()}{t('foundPairs')}{/snippet}

{#if hasTwoSides}
  <Button
    icon={SIDE_BY_SIDE}
    label={isNamed ? undefined : t('foundPairs')}
    children={isNamed ? name : undefined}
    disabled={!found.length || snapshot.hasTag('facesHidden')}
    onclick={() => (isOpen = true)}
  />
  {#if isOpen}
    <Lazy load={() => import('./FoundPairs.svelte')}>
      {#snippet children({ default: FoundPairs })}
        <FoundPairs pairs={found} onclose={() => (isOpen = false)} />
      {/snippet}
    </Lazy>
  {/if}
{/if}
