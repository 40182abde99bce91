<!-- @component Lists a task on the class page while Share shows it, and offers to start a new one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { ignoreSecondTap } from '$lib/game/doubleTap';
  import { useTexts } from '$lib/i18n/context';
  import { reportFailure } from '$lib/storage/errors';
  import Button from '$lib/ui/Button.svelte';
  import { plus } from '$lib/ui/icons';
  import LiveRegion from '$lib/ui/LiveRegion.svelte';
  import { classTexts } from '$messages/class';
  import { addSharedTask, removeSharedTask } from './classStore';
  import type { Task } from './task';

  interface Props extends Omit<Task, 'pairs'> {
    /** Must give the task a new id. */
    onrenew: () => void;
  }

  let { id, title, deck, onrenew }: Props = $props();

  const t = useTexts(classTexts);
  const taskId = $derived(id);

  let isRenewed = $state(false);
  /** Resolves to the task that this component added last, unless that task must stay listed. */
  let added: Promise<Omit<Task, 'pairs'> | undefined> = Promise.resolve(undefined);

  // Each change of a choice makes another task. Only the last of those is left in the list.
  $effect(() => {
    const task = { id: taskId, ...untrack(() => ({ title, deck })) };
    added = added
      .then(async (previous) => {
        if (previous) await removeSharedTask(previous);
        return (await addSharedTask(task)) ? task : undefined;
      })
      .catch(reportFailure);
  });

  /** Keeps the current task in the list. Call it when its link or page has been handed out. */
  export function keep(): void {
    added = added.then(() => undefined);
  }

  function renew(): void {
    keep();
    isRenewed = true;
    onrenew();
  }
</script>

<div class="row" onclickcapture={ignoreSecondTap}>
  <Button icon={plus} onclick={renew}>{t('newTask')}</Button>
  <div class="note"><LiveRegion text={t(isRenewed ? 'newTaskMade' : 'newTaskMeans')} /></div>
</div>

<style>
  .note {
    flex: 1 1 9em;
  }
</style>
