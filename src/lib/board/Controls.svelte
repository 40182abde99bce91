<script lang="ts">
  import { boardTexts } from '$messages/board';
  import { gameTexts } from '$messages/game';
  import Button from '$lib/ui/Button.svelte';
  import { bulb, pause, play, restart, trophy } from '$lib/ui/icons';
  import type { GameSnapshot } from '$lib/game/machine';
  import { HINT_PENALTY_MS, isSolo } from '$lib/game/state';
  import type { Series } from '$lib/session/series';
  import { useTexts } from '$lib/i18n/context';

  interface Props {
    game: Series;
    snapshot: GameSnapshot;
    isCalm?: boolean;
  }

  let { game, snapshot, isCalm = false }: Props = $props();

  const t = useTexts(gameTexts, boardTexts);

  // One button in four roles, so that the focus stays on it.
  const RESULT = { type: 'RESULT', name: 'result', icon: trophy } as const;
  const PAUSE = { type: 'PAUSE', name: 'pause', icon: pause } as const;
  const ROLES = [
    { type: 'START', name: 'start', icon: play },
    { type: 'RESUME', name: 'resume', icon: play },
    RESULT,
    PAUSE,
  ] as const;

  const offered = $derived(ROLES.find(({ type }) => game.can(snapshot, { type })));
  const role = $derived(offered ?? (snapshot.matches('gameOver') ? RESULT : PAUSE));
  const canRestart = $derived(
    game.setupOf(snapshot) && game.can(snapshot, { type: 'DEAL', deal: snapshot.context.deal }),
  );
</script>

{#if isSolo(snapshot.context)}
  <!-- Made anew, since words that moved inside the old one would shift the layout. -->
  {#key isCalm}<Button
      icon={bulb}
      tone="accent"
      disabled={!game.can(snapshot, { type: 'HINT' })}
      onclick={() => game.send({ type: 'HINT' })}
    >
      {isCalm ? t('calmHint') : t('hint', { seconds: HINT_PENALTY_MS / 1000 })}
    </Button>{/key}
{/if}
<Button
  icon={role.icon}
  tone={role.type === 'PAUSE' ? 'plain' : 'primary'}
  disabled={!offered}
  onclick={() => game.send({ type: role.type })}
>
  {t(role.name)}
</Button>
<Button icon={restart} disabled={!canRestart} onclick={game.restart}>{t('restart')}</Button>
