<script lang="ts">
  import { useSelector } from '@xstate/svelte';
  import { untrack } from 'svelte';
  import { focusHeading } from '$lib/site/shell/focus';
  import { games } from '$lib/site/games/games';
  import Button from '$lib/components/Button.svelte';
  import { undo } from '$lib/components/icons';
  import type { Series } from '$lib/play/series';
  import { playedCount } from '$lib/game/log';
  import type { DealLink } from '$lib/play/link';
  import { useTexts } from '$lib/text/context';
  import { gameTexts } from '$messages/game';

  let props: { game: Series<DealLink> } = $props();

  const t = useTexts(gameTexts);
  const game = untrack(() => props.game);
  // On offer until the new game's first move is made. From then on the menu has the old one.
  const replaced = useSelector(game.actor, (snapshot) =>
    playedCount(snapshot.context) < 2 ? game.setupOf(snapshot)?.game.replaced : undefined,
  );

  function bringBack(): void {
    focusHeading();
    game.open({ game: $replaced });
  }
</script>

{#if $replaced && games.unfinished().some(({ id }) => id === $replaced)}
  <div><Button icon={undo} label={t('undoMeans')} onclick={bringBack}>{t('undo')}</Button></div>
{/if}

<style>
  /* No taller than the status line, so that no card moves when it goes. */
  div {
    --button-padding: 0.6em;
    display: flex;
    flex: none;
    align-items: center;
    height: 2em;
    font-size: 0.9em;
  }
</style>
