<script lang="ts">
  import { onMount } from 'svelte';
  import Page from '$lib/app/Page.svelte';
  import { siteUrl } from '$lib/ui/urls';
  import Banner from '$lib/ui/Banner.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { onDecksChanged } from '$lib/features/my-decks/deckChanges';
  import { useTexts } from '$lib/i18n/context';
  import { deckTexts } from '$messages/deck';
  import { printTexts } from '$messages/print';
  import { findDeck, type NamedDeck } from '$lib/features/classroom/share/namedDeck';
  import PrintView from '$lib/features/classroom/print/PrintView.svelte';

  const t = useTexts(printTexts, deckTexts);

  let found: NamedDeck | undefined = $state.raw();
  let loading: Promise<unknown> = Promise.resolve();

  /** One after the other, so that a slow reading cannot cover a later one. */
  function load(): Promise<true> {
    const next = loading.then(async (): Promise<true> => {
      found = await findDeck(new URLSearchParams(location.search));
      return true;
    });
    loading = next.catch(() => undefined);
    return next;
  }

  onMount(() => onDecksChanged(load));
</script>

<Page title={found ? t('title', { name: found.name }) : t('print')}>
  <Lazy {load}>
    {#if found}
      <PrintView {...found} />
    {:else}
      <Banner isAlert>
        {t('gone')}
        {#snippet action()}<Button href={siteUrl('decks/')}>{t('myDecks')}</Button>{/snippet}
      </Banner>
    {/if}
  </Lazy>
</Page>
