<script lang="ts">
  import { handInTexts } from '$messages/handIn';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { check } from '$lib/ui/icons';
  import { useTexts } from '$lib/i18n/context';
  import HandIn from './HandIn.svelte';
  import type { TaskHost } from './host';
  import { attemptOf, triesIn } from './tries';

  let { host }: { host: TaskHost } = $props();

  const t = useTexts(handInTexts);
  const id = $props.id();
  const wins = (): ReturnType<typeof triesIn> => triesIn(host.store).filter(({ wrong }) => wrong);

  let isOpen = $state(false);
</script>

<!-- The way back to what a pupil has won, handed in or not. -->
{#if wins().length}<Button icon={check} onclick={() => (isOpen = true)}>{t('mine')}</Button>{/if}
{#if isOpen}
  <Dialog title={t('mine')} onclose={() => (isOpen = false)}>
    {#each wins() as won, index (won.seed)}
      {const attempt = $derived(attemptOf(won, won.name ?? '', host.store))}
      <details name={id} open={index === 0}>
        <summary>{t('tryOf', { title: won.task.title, attempt })}</summary>
        <HandIn {won} {host} />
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
