<script lang="ts">
  import { useTexts } from '$lib/i18n/context';
  import Button from '$lib/ui/Button.svelte';
  import { share } from '$lib/ui/icons';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { deckTexts } from '$messages/deck';
  import type { DeckToShare } from './shareOptions';

  let whole: DeckToShare = $props();

  const t = useTexts(deckTexts);

  let isOpen = $state(false);
</script>

<Button icon={share} onclick={() => (isOpen = true)}>{t('share')}</Button>

{#if isOpen}
  <Lazy load={() => import('./ShareDialog.svelte')}>
    {#snippet children({ default: ShareDialog })}
      <ShareDialog {whole} onclose={() => (isOpen = false)} />
    {/snippet}
  </Lazy>
{/if}
