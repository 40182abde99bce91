<script lang="ts">
  import type { Snippet } from 'svelte';
  import { winTexts } from '$messages/win';
  import Button from '$lib/ui/Button.svelte';
  import { play } from '$lib/ui/icons';
  import { countPairsToDeal, getDeckCapacity, listSizeChoices } from '$lib/decks/deck';
  import { pairCount } from '$lib/game/deal';
  import type { LoadedGame, DealOptions } from '$lib/session/dealing';
  import { useTexts } from '$lib/i18n/context';

  interface Props {
    setup: LoadedGame;
    onagain: (changes: Partial<DealOptions>, click: MouseEvent) => void;
    /** The host's own ways to a next game. After a board of "Today's words" they are the only ones. */
    children: Snippet;
  }

  let { setup, onagain, children }: Props = $props();

  const NINE_DOTS = 'M4 4h0m8 0h0m8 0h0M4 12h0m8 0h0m8 0h0M4 20h0m8 0h0m8 0h0';

  const t = useTexts(winTexts);
  const reach = $derived(getDeckCapacity(setup.deck));
  // After a practice, the way up leads back to the board that it came from.
  const size = $derived(
    setup.game.practice
      ? setup.game.size
      : listSizeChoices(reach).find((each) => countPairsToDeal(each, reach) > pairCount(setup.game.deal)),
  );
</script>

<div class="next">
  <div class="again">
    {#if setup.game.isDue}
      {@render children()}
    {:else}
      <Button icon={play} tone="primary" onclick={(click) => onagain({}, click)}>
        {t('playAgain')}
      </Button>
    {/if}
  </div>
  {#if size && !setup.game.isDue && (setup.game.practice || !setup.game.task)}
    <Button icon={NINE_DOTS} onclick={(click) => onagain({ size, practice: undefined }, click)}>
      {t('bigger')}
    </Button>
  {/if}
  {#if !setup.game.isDue}{@render children()}{/if}
</div>

<style>
  .next {
    --button-padding: 0.5em;
    display: flex;
    flex-wrap: wrap;
    gap: 10px 8px;
  }
  .next > :global(*) {
    flex: auto;
  }
  .next > :global(button > svg) {
    --icon-stroke: 6;
    color: var(--brand);
  }
  .again {
    display: grid;
    width: 100%;
    min-height: 2.6em;
    font-size: 1.25em;
  }
  /* Where the dialog has two columns, this heads the second, beside the close button. */
  @media (max-height: 30rem) and (min-width: 32rem) {
    .next {
      break-before: column;
    }
    .again {
      margin-inline-end: 40px;
    }
  }
</style>
