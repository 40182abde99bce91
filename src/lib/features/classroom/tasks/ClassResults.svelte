<!-- @component The class page: the ways to collect results, and a table for each task. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { afterNavigate, replaceState } from '$app/navigation';
  import { DeckList } from '$lib/features/my-decks/deckList.svelte';
  import { local } from '$lib/features/players/stores';
  import { useTexts } from '$lib/i18n/context';
  import Banner from '$lib/ui/Banner.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { undo } from '$lib/ui/icons';
  import LiveRegion from '$lib/ui/LiveRegion.svelte';
  import { isHydrated, focusHeading } from '$lib/ui/page.svelte';
  import { classTexts } from '$messages/class';
  import { commonTexts } from '$messages/common';
  import { deckTexts } from '$messages/deck';
  import type { ScanError } from './camera';
  import { getTableKey } from './classFormat';
  import { ClassPage, type ImportReport, type SavedResult } from './classPage.svelte';
  import Scanner from './Scanner.svelte';
  import TaskPanel from './TaskPanel.svelte';

  /** `advice` is shown once there is a result that could be lost. */
  let { advice }: { advice: Snippet } = $props();

  const CAMERA_ICON = 'M3 8h4l2-3h6l2 3h4v11H3zm9 2a3 3 0 1 0 0 6 3 3 0 0 0 0-6';

  const t = useTexts(classTexts, commonTexts, deckTexts);
  const deckList = new DeckList();
  const classPage = new ClassPage(local);

  let report: ImportReport | undefined = $state.raw();
  let pasted = $state('');
  let isScanning = $state(false);
  let scanError: ScanError | undefined = $state();

  const tables = $derived(classPage.tables ?? []);
  const [lastChange] = $derived(classPage.undoable);
  const error = $derived(scanError ?? classPage.error);
  const newestWithResults = $derived(tables.find(({ results }) => results.length));
  const defaultTask = $derived((newestWithResults ?? tables[0])?.task);
  const openKeys = $derived(
    classPage.importedKeys.length
      ? classPage.importedKeys
      : [defaultTask && getTableKey(defaultTask)],
  );

  /** Returns whether every link was stored. Until then, the caller must keep the text. */
  async function importLinks(text: string): Promise<boolean> {
    report = await classPage.importLinks(text);
    return report.saved.length > 0 && !report.failed.length;
  }

  /** The scanner shows a stored result itself, so only a failure is reported here. */
  async function importCode(text: string): Promise<SavedResult | undefined> {
    const scanned = await classPage.importLinks(text);
    report = scanned.saved.length ? undefined : scanned;
    return scanned.saved[0];
  }

  async function importPasted(text: string): Promise<void> {
    // Chromium may report one insertion once for each of its lines.
    if (text === pasted) return;
    pasted = text;
    if (!text) report = undefined;
    else if ((await importLinks(text)) && pasted === text) pasted = '';
  }

  async function importFromUrl(): Promise<void> {
    const { hash } = location;
    if (hash && (await importLinks(hash)) && location.hash === hash) {
      replaceState(location.pathname + location.search, {});
    }
  }

  function setScanning(isOn: boolean, reason?: ScanError): void {
    isScanning = isOn;
    scanError = reason;
  }

  onMount(() => classPage.start());
  afterNavigate(() => {
    void deckList.load();
    void importFromUrl();
  });
</script>

<svelte:window onhashchange={importFromUrl} />

<div class={['class-results', { scanning: isScanning }]}>
  <div class="collect panel stack">
    <div class="row field-row fill">
      <Button
        icon={CAMERA_ICON}
        tone="primary"
        disabled={!isHydrated()}
        onclick={() => setScanning(!isScanning)}
      >
        {t(isScanning ? 'stopScanning' : 'scan')}
      </Button>
      {#if isScanning}
        <div class="camera stack">
          <Scanner {importCode} onerror={(reason) => setScanning(false, reason)} />
        </div>
      {/if}
      <label class="field">
        {t('paste')}
        <textarea
          dir="auto"
          rows="1"
          disabled={!isHydrated()}
          bind:value={() => pasted, importPasted}></textarea>
      </label>
    </div>
    {#if error}<Banner isAlert>{t(error)}</Banner>{/if}
    <LiveRegion class="stack" isHidden={!report}>
      {#if report?.saved.length}
        {const added = $derived(report.saved.filter(({ isNew }) => isNew).length)}
        {const known = $derived(report.saved.length - added)}
        <Banner>
          {t('added', { added })}
          {#if known}{t('known', { known })}{/if}
          {#if report.isFromThisDevice}{t('madeHere')}{/if}
        </Banner>
      {:else if report && !report.failed.length}
        <Banner>{t('noLinks')}</Banner>
      {/if}
      {#each report?.failed ?? [] as { error, name }, index (index)}
        <Banner isAlert>{t(error, { name })}</Banner>
      {/each}
    </LiveRegion>
  </div>
  <div class="tasks stack">
    {#each tables as table (getTableKey(table.task))}
      <TaskPanel
        {table}
        {classPage}
        decks={deckList.decks ?? []}
        isOpen={openKeys.includes(getTableKey(table.task))}
      />
    {:else}
      {#if classPage.tables}<p class="panel">{t('none')}</p>{/if}
    {/each}
    <div class="screen-only stack">
      {#if newestWithResults}{@render advice()}{/if}
      <p class="note">{t('ownWord')}</p>
    </div>
    <div class="undo screen-only">
      <LiveRegion isHidden={!lastChange}>
        {#key lastChange}
          {#if lastChange}
            <!-- The control that made the change is gone, so Undo takes the focus. -->
            <div {@attach (box) => box.querySelector('button')!.focus({ preventScroll: true })}>
              <Banner>
                {t(lastChange.key, { name: lastChange.name })}
                {#snippet action()}
                  <Button icon={undo} onclick={() => classPage.undo().then(focusHeading)}>
                    {t('undo')}
                  </Button>
                {/snippet}
              </Banner>
            </div>
          {/if}
        {/key}
      </LiveRegion>
    </div>
  </div>
</div>

<style>
  .class-results {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 1em;
  }
  .field {
    flex: 9 1 16em;
  }
  .camera {
    width: 100%;
  }
  .tasks {
    gap: 1em;
  }
  .undo {
    position: sticky;
    bottom: calc(var(--bar-height) + 0.5em);
    z-index: 3;
  }
  @media screen and (min-width: 56rem) {
    .scanning {
      grid-template-columns: 20em minmax(0, 1fr);
    }
  }
  /* Global styles stay loaded after navigation, so each rule checks that the results are shown. */
  @media print {
    .collect,
    .screen-only,
    :global(.page:has(.class-results) :is(nav, footer, .tools, .button)) {
      display: none;
    }
    :global(:root:has(.class-results)) {
      --ink: #000;
      --soft: #000;
      color-scheme: light !important;
      background: none !important;
    }
  }
</style>
