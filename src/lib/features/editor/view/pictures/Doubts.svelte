<script lang="ts">
  import { picturesTexts } from '$messages/pictures';
  import Button from '$lib/ui/Button.svelte';
  import { cross } from '$lib/ui/icons';
  import type { PictureSuggestion } from '../../pictures/suggest';
  import { getSideText } from '$lib/decks/ownDeck';
  import { useTexts } from '$lib/i18n/context';
  import PictureButton from '../media/PictureButton.svelte';

  interface Props {
    doubts: PictureSuggestion[];
    /** Without an icon where none of the guesses fits. */
    onsettle: (doubt: PictureSuggestion, icon?: string) => void;
  }

  let { doubts, onsettle }: Props = $props();

  /** The others move up as these are settled. */
  const AT_ONCE = 5;

  const t = useTexts(picturesTexts);

  /** The next row slides under the finger, and the second tap of two is not meant for it. */
  function ignoreSecondTap(event: MouseEvent): void {
    if (event.detail > 1) event.stopPropagation();
  }
</script>

<p>{t('doubtful')}</p>
<ul class="bare stack" onclickcapture={ignoreSecondTap}>
  {#each doubts.slice(0, AT_ONCE) as doubt (doubt)}
    {const word = $derived(getSideText(doubt.pair[doubt.side]))}
    <li>
      <bdi>{word}</bdi>
      <div class="guesses">
        {#each doubt.guesses as picture (picture.id)}
          <PictureButton
            {picture}
            label={t('use', { picture: picture.name, word })}
            onclick={() => onsettle(doubt, picture.id)}
          />
        {/each}
      </div>
      <Button icon={cross} label={t('skip', { word })} onclick={() => onsettle(doubt)} />
    </li>
  {/each}
</ul>

<style>
  li {
    --button-padding: 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 2px 6px;
  }
  bdi {
    grid-column: 1 / -1;
    justify-self: start;
    color: var(--brand);
    overflow-wrap: anywhere;
  }
  .guesses {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 4px;
  }
</style>
