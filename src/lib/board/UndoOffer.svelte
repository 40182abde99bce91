<script lang="ts">
  import { useSelector } from '@xstate/svelte';
  import { untrack } from 'svelte';
  import { gameTexts } from '$messages/game';
  import Button from '$lib/ui/Button.svelte';
  import { undo } from '$lib/ui/icons';
  import { playedCount } from '$lib/game/log';
  import type { Series } from '$lib/session/series';
  import { useTexts } from '$lib/i18n/context';

  interface Props {
    game: Series;
    /** Whether the host still has the game with this id. */
    isKept?: (id: string) => boolean;
    onundo: (id: string) => void;
  }

  let { game, isKept = () => true, onundo }: Props = $props();

  const t = useTexts(gameTexts);
  // On offer until the new game's first move is made.
  const replaced = useSelector(untrack(() => game).actor, (snapshot) =>
    playedCount(snapshot.context) < 2 ? game.setupOf(snapshot)?.game.replaced : undefined,
  );

  function undoTo(id: string): void {
    // This button is about to go. The board keeps the focus through a deal.
    document.querySelector<HTMLElement>('[data-card][tabindex="0"]')?.focus();
    onundo(id);
  }
</script>

{#if $replaced && isKept($replaced)}
  <div>
    <Button icon={undo} label={t('undoMeans')} onclick={() => undoTo($replaced)}>
      {t('undo')}
    </Button>
  </div>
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
