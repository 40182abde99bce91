<!-- @component Returns to the game that the current one replaced, until the first move is made. -->
<script lang="ts">
  import { gameTexts } from '$messages/game';
  import { countPlayedEntries } from '$lib/game/log';
  import { useTexts } from '$lib/i18n/context';
  import Button from '$lib/ui/Button.svelte';
  import { undo } from '$lib/ui/icons';
  import { useGame } from './context.svelte';

  let {
    canUndo = () => true,
    onundo,
  }: { canUndo?: (id: string) => boolean; onundo: (id: string) => void } = $props();

  const t = useTexts(gameTexts);
  const game = useGame();
  const replacedId = $derived(countPlayedEntries(game.state) < 2 && game.loaded?.game.replaced);

  function returnToGame(id: string): void {
    // This button is about to be removed, so the focus moves to the board.
    document.querySelector<HTMLElement>('[data-card][tabindex="0"]')?.focus();
    onundo(id);
  }
</script>

{#if replacedId && canUndo(replacedId)}
  <div>
    <Button icon={undo} label={t('undoMeans')} onclick={() => returnToGame(replacedId)}>
      {t('undo')}
    </Button>
  </div>
{/if}

<style>
  /* The button is no taller than the status line, so that no card moves when it is removed. */
  div {
    --button-padding: 0.6em;
    display: flex;
    flex: none;
    align-items: center;
    height: 2em;
    font-size: 0.9em;
  }
</style>
