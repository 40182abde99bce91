<!-- @component The ways to use a deck other than its link. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { createWordTable } from '$lib/decks/deckFile';
  import { exportDeck, LIMIT_MESSAGE_VALUES } from '$lib/features/my-decks/deckFiles';
  import { useTexts } from '$lib/i18n/context';
  import Banner from '$lib/ui/Banner.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { createCsvFile } from '$lib/ui/csv';
  import { browserWindow, download, printer, school } from '$lib/ui/icons';
  import LiveRegion from '$lib/ui/LiveRegion.svelte';
  import { downloadFile } from '$lib/ui/share';
  import { getSiteUrl } from '$lib/ui/urls';
  import { classroomTexts } from '$messages/classroom';
  import { deckTexts } from '$messages/deck';
  import { downloadPage } from '../export/download';
  import { writePrintLink, writeWhiteboardLink, type SharedGame } from './shareOptions';

  interface Props {
    shared: SharedGame;
    /** The tone of the web page button. */
    tone: 'primary' | 'plain';
    /** Called when the web page or the SCORM package is made. */
    onexport: () => void;
  }

  let { shared, tone, onexport }: Props = $props();

  const WHITEBOARD = 'M3 4h18v12H3zm5 17 2-5m6 5-2-5';

  const t = useTexts(classroomTexts);
  const deckText = useTexts(deckTexts);

  let progress: 'making' | 'made' | undefined = $state();
  let error = $state('');

  async function runExport(format: 'html' | 'zip'): Promise<void> {
    onexport();
    error = '';
    progress = 'making';
    try {
      await downloadPage(format, shared);
      progress = 'made';
    } catch {
      progress = undefined;
      error = t('notMade');
    }
  }

  function downloadDeckFile(): void {
    error = exportDeck(shared.deck) ? '' : deckText('tooLargeToExport', LIMIT_MESSAGE_VALUES);
  }

  function downloadCsv(): void {
    downloadFile(shared.deck.name, 'csv', createCsvFile(createWordTable(shared.deck)));
  }
</script>

{#snippet item(
  name: 'webPage' | 'scorm' | 'whiteboard' | 'print' | 'deckFile' | 'csv',
  button: ComponentProps<typeof Button>,
)}
  <li>
    <Button disabled={progress === 'making'} {...button}>{t(name)}</Button>
    <p class="note">{t(`${name}Means`)}</p>
  </li>
{/snippet}

<ul class="plain-list wrap-anywhere">
  {@render item('webPage', { icon: browserWindow, tone, onclick: () => runExport('html') })}
  {@render item('scorm', { icon: school, onclick: () => runExport('zip') })}
  {@render item('whiteboard', { icon: WHITEBOARD, href: getSiteUrl(writeWhiteboardLink(shared)) })}
  {@render item('print', { icon: printer, href: getSiteUrl(writePrintLink(shared)) })}
  {#if !shared.isDrawn}
    {@render item('deckFile', { icon: download, onclick: downloadDeckFile })}
    {@render item('csv', { icon: download, onclick: downloadCsv })}
  {/if}
</ul>
<LiveRegion class="note" text={progress && t(progress)} />
{#if error}
  <div {@attach (box) => box.scrollIntoView({ block: 'nearest' })}>
    <Banner isAlert>{error}</Banner>
  </div>
{/if}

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
</style>
