<!-- @component The stickers that were just earned, in the result of a game. -->
<script lang="ts">
  import { albumTexts } from '$messages/album';
  import { countStickers, type AwardedSticker } from './album';
  import { parseStickerId } from '$lib/decks/stickerIds';
  import { useTexts } from '$lib/i18n/context';
  import { getStickerFace } from '$lib/features/players/appearance.svelte';
  import { getSiteUrl } from '$lib/ui/urls';
  import StickerImage from './StickerImage.svelte';

  /** `names` has each seat's name in a game with friends, and is otherwise empty. */
  let { stickers, names }: { stickers: AwardedSticker[]; names: string[] } = $props();

  const t = useTexts(albumTexts);
</script>

<div class="stickers">
  {#each stickers as { id, finish, seat = 0, owned } (seat)}
    {const name = $derived(names[seat])}
    {const face = $derived(getStickerFace(id))}
    {const { count, total } = $derived(countStickers(parseStickerId(id).page, owned))}
    <!-- The album shows only this tab's player, so a friend's sticker is no link. -->
    <a
      href={seat ? undefined : getSiteUrl('album/')}
      class="centred"
      data-new-sticker={id}
      data-deck={parseStickerId(id).page}
    >
      <span class="ring"><StickerImage {face} {finish} /></span>
      {#if name}<p><bdi>{name}</bdi></p>{/if}
      <span class={{ 'visually-hidden': name }}>
        {t(`new_${finish}`, { name: face?.name ?? '…' })} ·
      </span>
      <small class="muted">{count === total ? t('full') : t('count', { count, total })}</small>
    </a>
  {/each}
</div>

<style>
  .stickers {
    display: flex;
    justify-content: center;
    gap: 0.5em;
    width: 100%;
  }
  [data-new-sticker] {
    flex: 1;
    min-width: 0;
    border-radius: var(--radius);
    color: inherit;
    text-decoration: none;
    overflow-wrap: break-word;
    animation: appear 0.6s 0.2s cubic-bezier(0.2, 1.5, 0.45, 1) backwards;
  }
  .ring {
    display: block;
    width: min(7.5em, var(--sticker-size, 19vh), 100%);
    margin: 0 auto 0.3em;
    padding: 6px;
    border: 3px solid var(--accent);
    border-radius: 50%;
    background: var(--tile);
  }
  small {
    display: inline-block;
  }
  [href] small {
    text-decoration: underline;
  }
  @keyframes appear {
    from {
      scale: 0;
      rotate: -25deg;
    }
  }
</style>
