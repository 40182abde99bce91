<script lang="ts">
  import { embedTexts } from '$messages/embed';
  import { getAbsoluteUrl, getSiteUrl } from '$lib/ui/urls';
  import CopyField from '$lib/ui/CopyField.svelte';
  import { copyText, downloadBlob, type ShareOutcome } from '$lib/ui/share';
  import Lazy from '$lib/ui/Lazy.svelte';
  import Page from '$lib/app/Page.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { copy } from '$lib/ui/icons';
  import { useTexts } from '$lib/i18n/context';
  import { isHydrated } from '$lib/ui/page.svelte';
  import { translator } from '$lib/i18n/siteTranslator.svelte';
  import { notices } from '$lib/ui/notices.svelte';
  import { BUNDLED_LANGUAGES } from '../../element/sections.js';
  import { writeEmbedSnippet } from './snippet';

  const SCRIPT_FILE = 'qp-memory.wc.js';
  const REFERENCE = {
    attributes: { dimension: 'dimension', url: 'url', 'image-base': 'image-base', lang: 'lang' },
    lists: {
      '["a.jpg", "b.jpg"]': 'addresses',
      '[{ "src": "a.jpg", "alt": "…" }]': 'described',
      '{ "success": true, "covers": ["a.jpg"] }': 'covers',
    },
    events: { 'qp-memory.game-start': 'started', 'qp-memory.game-won': 'won' },
  } as const;

  const t = useTexts(embedTexts);
  const snippet = $derived(writeEmbedSnippet(SCRIPT_FILE, t('fallback')));
  const { language } = $derived(translator);
  const languageFile = $derived(
    BUNDLED_LANGUAGES.includes(language) ? undefined : `qp-memory.${language}.json`,
  );

  let outcome: ShareOutcome | undefined = $state();

  /** A plain download link bypasses the service worker, and so would fail offline. */
  async function download(event: MouseEvent, name: string): Promise<void> {
    event.preventDefault();
    const response = await fetch(getSiteUrl(name)).catch(() => undefined);
    if (response?.ok) downloadBlob(name, await response.blob());
    else notices.add('fileMissing');
  }
</script>

{#snippet downloadLink(file: string, label: string)}
  <a href={getSiteUrl(file)} download onclick={(event) => download(event, file)}>{label}</a>
{/snippet}

<Page title={t('title')}>
  <div class="columns">
    <div class="stack">
      <p>{t('intro')}</p>
      <div class="row">
        <Button
          icon={copy}
          tone="primary"
          disabled={!isHydrated()}
          onclick={async () => (outcome = await copyText(snippet))}
        >
          {t('copy')}
        </Button>
        {@render downloadLink(SCRIPT_FILE, t('download'))}
        {#if languageFile}
          {@render downloadLink(languageFile, t('downloadLanguage', { file: languageFile }))}
        {/if}
      </div>
      <CopyField label={t('snippet')} text={snippet} rows={8} {outcome} />
      {#each ['attributes', 'lists', 'events'] as const as heading (heading)}
        <h2>{t(heading)}</h2>
        <dl class="wrap-anywhere">
          {#each Object.entries(REFERENCE[heading]) as [code, meaning] (code)}
            <dt><code dir="ltr">{code}</code></dt>
            <dd class="note">{t(meaning)}</dd>
          {/each}
        </dl>
      {/each}
    </div>
    <section aria-label={t('example')}>
      <Lazy load={() => import(/* @vite-ignore */ getAbsoluteUrl(SCRIPT_FILE))}>
        <qp-memory dimension="4"></qp-memory>
      </Lazy>
    </section>
  </div>
</Page>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22em, 100%), 1fr));
    gap: 1.2em 2em;
  }
  dt {
    color: var(--brand);
  }
  dd {
    margin: 0 0 0.6em;
  }
  qp-memory {
    --qp-memory-background: var(--surface);
    --qp-memory-surface: var(--paper);
    --qp-memory-text: var(--ink);
    --qp-memory-muted: var(--soft);
    --qp-memory-miss: var(--miss);
    --qp-memory-font: var(--font);
  }
</style>
