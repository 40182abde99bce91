<script lang="ts">
  import { onMount } from 'svelte';
  import Page from '$lib/app/Page.svelte';
  import PrintView from '$lib/features/classroom/print/PrintView.svelte';
  import { findDeckToPrint, type NamedDeck } from '$lib/features/classroom/share/namedDeck';
  import { onDecksChanged } from '$lib/features/my-decks/deckStore';
  import { useTexts } from '$lib/i18n/context';
  import Banner from '$lib/ui/Banner.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { getSiteUrl } from '$lib/ui/urls';
  import { deckTexts } from '$messages/deck';
  import { printTexts } from '$messages/print';

  const t = useTexts(printTexts, deckTexts);

  let namedDeck: NamedDeck | undefined = $state.raw();
  let loading: Promise<unknown> = Promise.resolve();

  /** Loads are queued, so that a slow one cannot overwrite the result of a later one. */
  function load(): Promise<true> {
    const next = loading.then(async (): Promise<true> => {
      namedDeck = await findDeckToPrint(new URLSearchParams(location.search));
      return true;
    });
    loading = next.catch(() => undefined);
    return next;
  }

  onMount(() => onDecksChanged(load));
</script>

<Page title={namedDeck ? t('title', { name: namedDeck.name }) : t('print')}>
  <Lazy {load}>
    {#if namedDeck}
      <PrintView {...namedDeck} />
    {:else}
      <Banner isAlert>
        {t('gone')}
        {#snippet action()}<Button href={getSiteUrl('decks/')}>{t('myDecks')}</Button>{/snippet}
      </Banner>
    {/if}
  </Lazy>
</Page>
