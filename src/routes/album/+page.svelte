<script lang="ts">
  import { countStickers, MIN_PAIRS_FOR_SHINY, readStickers } from '$lib/features/album/album';
  import { STICKER_DECKS, parseStickerId } from '$lib/decks/stickerIds';
  import RadioGroup from '$lib/ui/RadioGroup.svelte';
  import { COVER_ICONS } from '$lib/decks/builtIn';
  import { getDeckName } from '$lib/decks/names';
  import { translator } from '$lib/i18n/siteTranslator.svelte';
  import AlbumTabs from '$lib/app/AlbumTabs.svelte';
  import { local } from '$lib/features/players/stores';
  import { getIconUrl } from '$lib/ui/urls';
  import { useTexts } from '$lib/i18n/context';
  import { albumTexts } from '$messages/album';
  import { backupTexts } from '$messages/backup';
  import AlbumPage from '$lib/features/album/AlbumPage.svelte';

  const t = useTexts(albumTexts, backupTexts);
  const stickers = readStickers(local);
  const latest = Object.keys(stickers).at(-1);

  let owned = $state.raw(stickers);
  let openPage = $state(latest ? parseStickerId(latest).page : STICKER_DECKS[0]);
</script>

<svelte:window onstorage={() => (owned = readStickers(local))} />

<AlbumTabs tab="stickers">
  <RadioGroup
    legend={t('pages')}
    isLegendHidden
    options={STICKER_DECKS}
    value={openPage}
    minWidthEm={2.6}
    hasDeckColours
    onchange={(page) => (openPage = page)}
    --choice-gap="6px"
    --choice-padding="3px 0"
  >
    {#snippet children(page)}
      <img src={getIconUrl(COVER_ICONS[page][0])} alt="" />
      <span class="visually-hidden">
        {getDeckName(page, undefined)}, {t('count', countStickers(page, owned))}
      </span>
    {/snippet}
  </RadioGroup>
  {#key `${openPage} ${translator.language}`}<AlbumPage deckId={openPage} {owned} />{/key}
  <p class="note">{t('howToEarn', { pairs: MIN_PAIRS_FOR_SHINY })}</p>
  <!-- This page does not ask for persistent storage, which could show a child a question. -->
  {#if latest}<p class="note">{t('albumMayBeCleared')} {t('homeScreen')}</p>{/if}
</AlbumTabs>

<style>
  img {
    width: clamp(2em, 5vw, 3em);
    aspect-ratio: 1;
  }
</style>
