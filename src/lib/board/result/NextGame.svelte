<script lang="ts">
  import type { Snippet } from 'svelte';
  import { winTexts } from '$messages/win';
  import { countPairsToDeal, getDeckCapacity, listSizeChoices } from '$lib/decks/deck';
  import { countPairs } from '$lib/game/deal';
  import { useTexts } from '$lib/i18n/context';
  import Button from '$lib/ui/Button.svelte';
  import { play } from '$lib/ui/icons';
  import { useWonGame } from '../context.svelte';
  import { getClickPoint } from '../input';

  /** `children` are the host's buttons. After "Today's words" they replace Play Again and Bigger. */
  let { children }: { children: Snippet } = $props();

  const GRID_ICON = 'M4 4h0m8 0h0m8 0h0M4 12h0m8 0h0m8 0h0M4 20h0m8 0h0m8 0h0';

  const t = useTexts(winTexts);
  const { session, loaded } = useWonGame();
  const { deal, size, practice, task, isDue, level } = loaded.game;
  /** After a task, the main button is the host's "Hand in". */
  const isForTeacher = task && !practice;
  const capacity = getDeckCapacity(loaded.deck);
  // After a practice game, Bigger returns to the size of the game that the practice came from.
  const biggerSize = practice
    ? size
    : listSizeChoices(capacity).find(
        (choice) => countPairsToDeal(choice, capacity) > countPairs(deal),
      );

  const playAgain = (click: MouseEvent): void => session.playAgain({}, getClickPoint(click));
  const playBigger = (click: MouseEvent): void =>
    session.playAgain({ size: biggerSize, practice: undefined }, getClickPoint(click));
</script>

<div class="next fill">
  {#if isDue}
    <div class="main-action">{@render children()}</div>
  {:else if level}
    <!-- After a level, the main button is the host's "Next level". -->
    <Button onclick={playAgain}>{t('playAgain')}</Button>
    {@render children()}
  {:else}
    <div class="main-action">
      <Button icon={play} tone={isForTeacher ? 'plain' : 'primary'} onclick={playAgain}>
        {t('playAgain')}
      </Button>
    </div>
    {#if biggerSize && !isForTeacher}
      <Button icon={GRID_ICON} onclick={playBigger}>{t('bigger')}</Button>
    {/if}
    {@render children()}
  {/if}
</div>

<style>
  .next {
    --button-padding: 0.5em;
    display: flex;
    flex-wrap: wrap;
    gap: 10px 8px;
  }
  .next > :global(button > svg) {
    --icon-stroke: 6;
    color: var(--brand);
  }
  .main-action {
    width: 100%;
  }
</style>
