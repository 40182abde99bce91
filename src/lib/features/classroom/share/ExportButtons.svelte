<!-- @component The ways to use a deck other than its link. -->
<script lang="ts">
  import { createWordTable } from '$lib/decks/deckFile';
  import ExportDeck from '$lib/features/my-decks/ExportDeck.svelte';
  import { useTexts } from '$lib/i18n/context';
  import Banner from '$lib/ui/Banner.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { createCsvFile } from '$lib/ui/csv';
  import { browserWindow, download, printer, school } from '$lib/ui/icons';
  import LiveRegion from '$lib/ui/LiveRegion.svelte';
  import { downloadFile } from '$lib/ui/share';
  import { getSiteUrl } from '$lib/ui/urls';
  import { classroomTexts } from '$messages/classroom';
  import { downloadPage } from '../export/download';
  import { writePrintLink, writeWhiteboardLink, type SharedGame } from './shareOptions';

  interface Props {
    shared: SharedGame;
    /** Highlights the web page button. Set it when a link is unlikely to reach the class. */
    isPrimary: boolean;
    /** Called when the web page or the SCORM package is made. */
    onexport: () => void;
  }

  let { shared, isPrimary, onexport }: Props = $props();

  const WHITEBOARD_ICON = 'M3 4h18v12H3zm5 17 2-5m6 5-2-5';

  const t = useTexts(classroomTexts);

  let progress: 'making' | 'made' | 'notMade' | undefined = $state();

  async function runExport(format: 'html' | 'zip'): Promise<void> {
    onexport();
    progress = 'making';
    try {
      await downloadPage(format, shared);
      progress = 'made';
    } catch {
      progress = 'notMade';
    }
  }

  function downloadCsv(): void {
    downloadFile(shared.deck.name, 'csv', createCsvFile(createWordTable(shared.deck)));
  }
</script>

<ul class="plain-list wrap-anywhere">
  <li>
    <Button
      icon={browserWindow}
      tone={isPrimary ? 'primary' : 'plain'}
      disabled={progress === 'making'}
      onclick={() => runExport('html')}
    >
      {t('webPage')}
    </Button>
    <p class="note">{t('webPageMeans')}</p>
  </li>
  <li>
    <Button icon={school} disabled={progress === 'making'} onclick={() => runExport('zip')}>
      {t('scorm')}
    </Button>
    <p class="note">{t('scormMeans')}</p>
  </li>
  <li>
    <Button icon={WHITEBOARD_ICON} href={getSiteUrl(writeWhiteboardLink(shared))}>
      {t('whiteboard')}
    </Button>
    <p class="note">{t('whiteboardMeans')}</p>
  </li>
  <li>
    <Button icon={printer} href={getSiteUrl(writePrintLink(shared))}>{t('print')}</Button>
    <p class="note">{t('printMeans')}</p>
  </li>
  {#if !shared.isDrawn}
    <li>
      <ExportDeck deck={shared.deck} label={t('deckFile')} />
      <p class="note">{t('deckFileMeans')}</p>
    </li>
    <li>
      <Button icon={download} onclick={downloadCsv}>{t('csv')}</Button>
      <p class="note">{t('csvMeans')}</p>
    </li>
  {/if}
</ul>
<div class="progress">
  {#if progress === 'notMade'}
    <div {@attach (box) => box.scrollIntoView({ block: 'nearest' })}>
      <Banner isAlert>{t(progress)}</Banner>
    </div>
  {/if}
  <LiveRegion text={progress && progress !== 'notMade' ? t(progress) : ''} />
</div>

<style>
  ul {
    --button-flow: column;
    --button-padding: 0.3em;
    --icon-stroke: 2;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(7em, 40%), 1fr));
    gap: 0.6em;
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
