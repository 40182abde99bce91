<script lang="ts">
  import type { Terms } from '../choices';
  import Banner from '$lib/ui/Banner.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { useTexts } from '$lib/i18n/context';
  import { classroomTexts } from '$messages/classroom';
  import ExportDeck from '$lib/features/my-decks/ExportDeck.svelte';
  import { saveScormPackage, saveWebPage } from './exports';
  import { PAGE, PRINTER, SCHOOL } from './icons';
  import { printAddress, type Shared } from './shared';

  interface Props {
    shared: Shared;
    terms: Terms;
    /** Whether the web page is the best way out. */
    isFirst: boolean;
  }

  let { shared, terms, isFirst }: Props = $props();

  const t = useTexts(classroomTexts);

  let progress: 'making' | 'made' | 'notMade' | undefined = $state();

  async function make(save: typeof saveScormPackage): Promise<void> {
    progress = 'making';
    try {
      await save(shared, terms);
      progress = 'made';
    } catch {
      progress = 'notMade';
    }
  }
</script>

<ul class="bare">
  <li>
    <Button
      icon={PAGE}
      tone={isFirst ? 'primary' : 'plain'}
      disabled={progress === 'making'}
      onclick={() => make(saveWebPage)}
    >
      {t('webPage')}
    </Button>
    <p class="note">{t('webPageMeans')}</p>
  </li>
  <li>
    <Button icon={SCHOOL} disabled={progress === 'making'} onclick={() => make(saveScormPackage)}>
      {t('scorm')}
    </Button>
    <p class="note">{t('scormMeans')}</p>
  </li>
  <li>
    <Button icon={PRINTER} href={printAddress(shared, terms)}>{t('print')}</Button>
    <p class="note">{t('printMeans')}</p>
  </li>
  {#if !shared.isDrawn}
    <li>
      <ExportDeck deck={shared.deck} label={t('deckFile')} />
      <p class="note">{t('deckFileMeans')}</p>
    </li>
  {/if}
</ul>
<div class="progress">
  {#if progress === 'notMade'}
    <div {@attach (box) => box.scrollIntoView({ block: 'nearest' })}>
      <Banner isAlert>{t(progress)}</Banner>
    </div>
  {/if}
  <p aria-live="polite">{progress && progress !== 'notMade' ? t(progress) : ''}</p>
</div>

<style>
  ul {
    --button-flow: column;
    --button-padding: 0.3em;
    --icon-stroke: 2;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(7em, 40%), 1fr));
    gap: 0.6em;
    overflow-wrap: anywhere;
  }
  li {
    display: grid;
    grid-template-rows: minmax(3.4em, auto) 1fr;
    gap: 0.4em;
  }
  li p {
    font-size: 0.78em;
    line-height: 1.15;
    text-align: center;
  }
  .progress {
    margin-block-end: -0.65em;
    color: var(--good);
    font-size: 0.9em;
  }
  .progress :global(.banner) {
    color: var(--ink);
  }
</style>
