<script lang="ts">
  import { formatTime } from '$lib/i18n/format';
  import { useApp } from '$lib/site/app.svelte';
  import Banner from '$lib/site/Banner.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { check, plus } from '$lib/ui/icons';
  import type { Setup } from './setup';

  let { setup }: { setup: Setup } = $props();

  const app = useApp();
  const { t } = app;
  const { own } = $derived(setup.deck);
  const { rival } = $derived(setup.game);
  let keptId: string | undefined = $state();

  async function keep(): Promise<void> {
    const deck = own!;
    if (await (await import('./ownDecks')).keep(app, deck)) keptId = deck.id;
    else app.notify('unsaved');
  }
</script>

{#if own && setup.isVisitor}
  {const isKept = $derived(keptId === own.id)}
  <Banner>
    <span aria-live="polite">{t(isKept ? 'kept' : 'keepOffer', { name: own.name })}</span>
    {#snippet action()}
      <Button icon={isKept ? check : plus} disabled={isKept} onclick={keep}>{t('keep')}</Button>
    {/snippet}
  </Banner>
{/if}
{#if rival}
  <Banner>{t('toBeat', { moves: rival.moves, time: formatTime(rival.time) })}</Banner>
{/if}
