<script lang="ts">
  import { translator } from '$lib/i18n/siteTranslator.svelte';
  import BehindMore from '$lib/ui/ShowMore.svelte';
  import Select from '$lib/ui/Select.svelte';
  import Switch from '$lib/ui/Switch.svelte';
  import { LIMITS } from '$lib/decks/schema';
  import { SIDE_LANGUAGES } from '../import/headings';
  import type { Details } from '../draft';
  import { useTexts } from '$lib/i18n/context';
  import { editorTexts } from '$messages/editor';

  interface Props {
    details: Details;
    /** As chosen, or else as the list's heading names them. */
    languages: [string, string];
    onchange: (details: Details) => void;
  }

  let { details, languages, onchange }: Props = $props();

  const t = useTexts(editorTexts);

  const [front, back] = $derived(languages);
  const names = $derived(new Intl.DisplayNames(translator.language, { type: 'language' }));
  const tags = $derived(
    [...new Set([...SIDE_LANGUAGES, front, back].filter(Boolean))].sort((a, b) =>
      nameOf(a).localeCompare(nameOf(b), translator.language),
    ),
  );

  // A deck file may hold a tag that `of` would throw on.
  const nameOf = (tag: string): string => (/^[a-z]+$/.test(tag) && names.of(tag)) || tag;
</script>

<label class="field">
  {t('instruction')}
  <input
    type="text"
    dir="auto"
    autocomplete="off"
    maxlength={LIMITS.instructionLength}
    placeholder={t('instructionExample')}
    value={details.instruction ?? ''}
    oninput={({ currentTarget }) => onchange({ instruction: currentTarget.value })}
  />
</label>
<BehindMore>
  <div class="panel stack">
    <div class="languages">
      {#each [front, back] as language, side (side)}
        <Select
          label={t('language', { side: side + 1 })}
          value={language}
          options={['', ...tags]}
          nameOf={(tag) => nameOf(tag) || t('noLanguage')}
          onchange={(tag) => onchange({ languages: side ? [front, tag] : [tag, back] })}
        />
      {/each}
    </div>
    <p class="note">{t('languageMeans')}</p>
    <Switch
      label={t('twoBacks')}
      note={t('twoBacksMeans')}
      checked={Boolean(details.twoBacks)}
      onchange={(isOn) => onchange({ twoBacks: isOn })}
    />
    <Switch
      label={t('openCards')}
      note={t('openCardsMeans')}
      checked={Boolean(details.openCards)}
      onchange={(isOn) => onchange({ openCards: isOn })}
    />
  </div>
</BehindMore>

<style>
  .languages {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(10em, 1fr));
    align-items: end;
    gap: 0.5em;
  }
</style>
