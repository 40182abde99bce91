<script lang="ts">
  import LibraryPicture from '../../site/decks/LibraryPicture.svelte';
  import Icon from '../../components/Icon.svelte';
  import { isWritten, type RichSide } from '../sides';
  import { useTexts } from '../../text/context';
  import { editorTexts } from '$messages/editor';

  let { side }: { side: RichSide } = $props();

  const SPEAKER = 'M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12';

  const t = useTexts(editorTexts);
</script>

{#if side.picture}
  <img src={side.picture} alt={side.name} />
{:else if side.icon}
  <span class="icon"><LibraryPicture icon={side.icon} /></span>
{/if}
{#if side.sound}
  <span class="sound" role="img" aria-label={t('hasSound')}><Icon path={SPEAKER} /></span>
{/if}
{#if !side.picture}<span class={{ caption: !isWritten(side) }}>{side.name}</span>{/if}

<style>
  img {
    width: 100%;
    height: 5em;
    object-fit: contain;
  }
  .icon {
    width: 2.8em;
  }
  .sound {
    display: flex;
    color: #6741e8;
  }
  .caption {
    color: #655b8a;
    font-size: 0.8em;
  }
</style>
