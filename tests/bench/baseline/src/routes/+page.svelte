<script>
  import { useMachine } from '@xstate/svelte';
  import { onMount } from 'svelte';
  import { createMachine } from 'xstate';

  const { snapshot, send } = useMachine(
    createMachine({
      initial: 'down',
      states: { down: { on: { FLIP: 'up' } }, up: { on: { FLIP: 'down' } } },
    }),
  );

  let phase = $state();
  onMount(() => (phase = 'ready'));
</script>

<div data-board data-phase={phase}>
  <button data-card="0" data-state={$snapshot.value} onclick={() => send({ type: 'FLIP' })}>
    {$snapshot.value}
  </button>
</div>
