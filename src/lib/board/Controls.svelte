<script lang="ts">
  import { boardTexts } from '$messages/board';
  import { gameTexts } from '$messages/game';
  import { HINT_PENALTY_MS, isSolo } from '$lib/game/state';
  import { useTexts } from '$lib/i18n/context';
  import Button from '$lib/ui/Button.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { bulb, pause, play, restart, trophy } from '$lib/ui/icons';
  import { useGame } from './context.svelte';

  // These four commands share one button, so that it keeps the focus when the phase changes.
  const RESULT = { type: 'RESULT', name: 'result', icon: trophy } as const;
  const PAUSE = { type: 'PAUSE', name: 'pause', icon: pause } as const;
  const COMMANDS = [
    { type: 'START', name: 'start', icon: play },
    { type: 'RESUME', name: 'resume', icon: play },
    RESULT,
    PAUSE,
  ] as const;

  const t = useTexts(gameTexts, boardTexts);
  const game = useGame();
  const { send } = game.session;

  const allowed = $derived(COMMANDS.find(({ type }) => game.can({ type })));
  const command = $derived(allowed ?? (game.snapshot.matches('gameOver') ? RESULT : PAUSE));
  const canRestart = $derived(game.loaded && game.can({ type: 'DEAL', deal: game.state.deal }));
  // The penalty is hidden until the game has loaded, because a link may turn on calm mode.
  const isPenaltyShown = $derived(Boolean(game.lastLoaded) && !game.isCalm);
</script>

{#if isSolo(game.state) && !game.state.deal.noHints}
  <!-- The button is recreated, because text that moves inside it would count as a layout shift. -->
  {#key isPenaltyShown}
    <Button
      icon={isPenaltyShown ? undefined : bulb}
      tone="accent"
      disabled={!game.can({ type: 'HINT' })}
      onclick={() => send({ type: 'HINT' })}
    >
      {#if isPenaltyShown}
        <span><Icon path={bulb} />{t('hintName')}</span>
        <small>{t('hintCost', { seconds: HINT_PENALTY_MS / 1000 })}</small>
      {:else}{t('hintName')}{/if}
    </Button>
  {/key}
{/if}
<Button
  icon={command.icon}
  tone={command === PAUSE ? 'plain' : 'primary'}
  disabled={!allowed}
  onclick={() => send({ type: command.type })}
>
  {t(command.name)}
</Button>
<Button icon={restart} disabled={!canRestart} onclick={game.session.restart}>{t('restart')}</Button>

<style>
  span {
    display: flex;
    justify-content: center;
    align-items: center;
  }
  small {
    white-space: nowrap;
  }
</style>
