<script lang="ts">
  import { useTexts } from '$lib/i18n/context';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { check } from '$lib/ui/icons';
  import { handInTexts } from '$messages/handIn';
  import HandIn from './HandIn.svelte';
  import { type TaskHost, getAttemptNumber, listTries } from './tries';
  import type { TaskTry } from './triesFormat';

  let { host }: { host: TaskHost } = $props();

  const t = useTexts(handInTexts);
  const id = $props.id();
  const listWonTries = (): TaskTry[] => listTries(host.store).filter(({ wrong }) => wrong);

  let isOpen = $state(false);
</script>

<!-- Lets a pupil hand in an earlier win, or get its link again. -->
{#if listWonTries().length}<Button icon={check} onclick={() => (isOpen = true)}>
    {t('mine')}
  </Button>{/if}
{#if isOpen}
  <Dialog title={t('mine')} onclose={() => (isOpen = false)}>
    {#each listWonTries() as wonTry, index (wonTry.seed)}
      {const attempt = $derived(getAttemptNumber(wonTry, wonTry.name ?? '', host.store))}
      <details name={id} open={index === 0}>
        <summary>{t('tryOf', { title: wonTry.task.title, attempt })}</summary>
        <HandIn {wonTry} {host} />
      </details>
    {/each}
  </Dialog>
{/if}

<style>
  details :global(form) {
    margin-bottom: 0.6em;
  }
  summary {
    padding-block: 0.6em;
    cursor: pointer;
  }
</style>
