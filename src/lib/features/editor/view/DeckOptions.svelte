<!-- @component The deck's instruction and options, and the button that starts over. -->
<script lang="ts">
  import { LIMITS } from '$lib/decks/schema';
  import { findFreeDraftId, openEditor } from '$lib/features/my-decks/editorLinks';
  import { translator } from '$lib/i18n/siteTranslator.svelte';
  import Button from '$lib/ui/Button.svelte';
  import ConfirmDialog from '$lib/ui/ConfirmDialog.svelte';
  import { bin, plus } from '$lib/ui/icons';
  import { focusHeading } from '$lib/ui/page.svelte';
  import Select from '$lib/ui/Select.svelte';
  import ShowMore from '$lib/ui/ShowMore.svelte';
  import Switch from '$lib/ui/Switch.svelte';
  import { SIDE_LANGUAGES } from '../import/headings';
  import { useEditor } from './editorView.svelte';

  const editor = useEditor();
  const { t } = editor;

  let isConfirming = $state(false);

  const [front, back] = $derived(editor.languages);
  const displayNames = $derived(new Intl.DisplayNames(translator.language, { type: 'language' }));
  const languageTags = $derived(
    [...new Set([...SIDE_LANGUAGES, front, back].filter(Boolean))].sort((a, b) =>
      getLanguageName(a).localeCompare(getLanguageName(b), translator.language),
    ),
  );

  // A deck file can hold a malformed tag, on which `Intl.DisplayNames` would throw.
  const getLanguageName = (tag: string): string =>
    (/^[a-z]+$/.test(tag) && displayNames.of(tag)) || tag;

  function discard(): void {
    focusHeading();
    editor.send({ type: 'DISCARD', freeId: findFreeDraftId() });
  }
</script>

{#if editor.allRows.length}
  <label class="field">
    {t('instruction')}
    <input
      type="text"
      dir="auto"
      autocomplete="off"
      maxlength={LIMITS.instructionLength}
      placeholder={t('instructionExample')}
      value={editor.details.instruction ?? ''}
      oninput={({ currentTarget }) => editor.setDetails({ instruction: currentTarget.value })}
    />
  </label>
  <ShowMore>
    <div class="panel stack">
      <div class="languages">
        {#each [front, back] as language, sideIndex (sideIndex)}
          <Select
            label={t('language', { side: sideIndex + 1 })}
            value={language}
            options={['', ...languageTags]}
            getLabel={(tag) => getLanguageName(tag) || t('noLanguage')}
            onchange={(tag) =>
              editor.setDetails({ languages: sideIndex ? [front, tag] : [tag, back] })}
          />
        {/each}
      </div>
      <p class="note">{t('languageMeans')}</p>
      <Switch
        label={t('twoBacks')}
        note={t('twoBacksMeans')}
        checked={Boolean(editor.autoOptions.twoBacks)}
        onchange={(twoBacks) => editor.setDetails({ twoBacks })}
      />
      <Switch
        label={t('openCards')}
        note={t('openCardsMeans')}
        checked={Boolean(editor.details.openCards)}
        onchange={(openCards) => editor.setDetails({ openCards })}
      />
    </div>
  </ShowMore>
{/if}

{#if editor.snapshot.hasTag('saved')}
  <Button icon={plus} onclick={() => openEditor()}>{t('newDeck')}</Button>
{:else if editor.snapshot.can({ type: 'DISCARD', freeId: '' })}
  <Button icon={bin} tone="danger" onclick={() => (isConfirming = true)}>{t('discard')}</Button>
{/if}

{#if isConfirming}
  <ConfirmDialog
    title={t('discardQuestion')}
    confirmLabel={t('discard')}
    onconfirm={discard}
    onclose={() => (isConfirming = false)}
  />
{/if}

<style>
  .languages {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(10em, 1fr));
    align-items: end;
    gap: 0.5em;
  }
</style>
