<!-- @component Shows a player's picture, name and sticker count, so that a user knows who is meant. -->
<script lang="ts">
  import { settingsTexts } from '$messages/settings';
  import type { Stickers } from '$lib/features/album/album';
  import { getStickerUrl } from '$lib/features/players/appearance.svelte';
  import { useTexts } from '$lib/i18n/context';
  import UserText from '$lib/ui/UserText.svelte';

  let { name, picture, stickers }: { name: string; picture: string; stickers: Stickers } = $props();

  const t = useTexts(settingsTexts);
</script>

<div class="single-row">
  <img class="player-picture" src={getStickerUrl(picture)} alt="" />
  <p class="wrap-anywhere">
    <UserText text={name} />
    <span class="note own-line">{t('stickerCount', { count: Object.keys(stickers).length })}</span>
  </p>
</div>

<style>
  img {
    width: 3em;
  }
</style>
