<script lang="ts">
  import { fillOf, PAGES, placeOf } from '$lib/features/album/stickers';
  import Button from '$lib/ui/Button.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import { chart } from '$lib/ui/icons';
  import { COVERS } from '$lib/decks/faces/covers';
  import { deckName } from '$lib/decks/names';
  import { translator } from '$lib/i18n/language.svelte';
  import PlayerButton from '$lib/features/players/PlayerButton.svelte';
  import Page from '$lib/app/Page.svelte';
  import { local } from '$lib/features/players/stores';
  import { iconUrl, siteUrl } from '$lib/ui/urls';
  import { readAlbum } from '$lib/features/album/album';
  import { useTexts } from '$lib/i18n/context';
  import { albumTexts } from '$messages/album';
  import { siteTexts } from '$messages/site';
  import AlbumPage from '$lib/features/album/AlbumPage.svelte';

  const t = useTexts(albumTexts, siteTexts);
  const { stickers } = readAlbum(local);
  const latest = Object.keys(stickers).at(-1);

  let owned = $state.raw(stickers);
  let open = $state(latest ? placeOf(latest).page : PAGES[0]);
</script>

<svelte:window onstorage={() => (owned = readAlbum(local).stickers)} />

<Page title={t('album')}>
  {#snippet tool()}<PlayerButton />{/snippet}
  <div class="stack">
    <Choice
      legend={t('pages')}
      isLegendHidden
      options={PAGES}
      value={open}
      width={2.6}
      areDecks
      onchange={(page) => (open = page)}
      --choice-gap="6px"
      --choice-padding="3px 0"
    >
      {#snippet children(page)}
        <img src={iconUrl(COVERS[page][0])} alt="" />
        <span class="unseen">{deckName(page, undefined)}, {t('count', fillOf(page, owned))}</span>
      {/snippet}
    </Choice>
    {#key `${open} ${translator.language}`}<AlbumPage page={open} {owned} />{/key}
  </div>
  <div class="row"><Button href={siteUrl('progress/')} icon={chart}>{t('progress')}</Button></div>
</Page>

<style>
  img {
    width: clamp(2em, 5vw, 3em);
    aspect-ratio: 1;
  }
  .row {
    justify-content: center;
  }
</style>
