<script lang="ts">
  import { countPairsToDeal, listSizeChoices, type DeckCapacity } from '$lib/decks/deck';
  import { formatBoardSize } from '$lib/decks/names';
  import { LIMITS } from '$lib/decks/schema';
  import { DEFAULT_SETTINGS, SCAN_PACES, SCAN_MODES } from '$lib/features/players/settingsFormat';
  import { REVEAL_CHOICES } from '$lib/game/deal';
  import { FRIEND_COUNTS } from '$lib/game/seats';
  import { useTexts } from '$lib/i18n/context';
  import Select from '$lib/ui/Select.svelte';
  import Switch from '$lib/ui/Switch.svelte';
  import { classroomTexts } from '$messages/classroom';
  import { LANGUAGES } from '$messages/languages';
  import { settingsTexts } from '$messages/settings';
  import type { ShareChoices } from './shareChoices';

  interface Props {
    capacity: DeckCapacity;
    /** The number of pairs in the whole deck, or 0 to hide the fields for a range of pairs. */
    pairCount: number;
    choices: ShareChoices;
    onchange: (change: ShareChoices) => void;
  }

  let { capacity, pairCount, choices, onchange }: Props = $props();

  const SWITCHES = ['calm', 'numbers', 'speak'] as const;
  const PASS_MARKS = [undefined, 50, 60, 70, 75, 80, 90, 100];

  const t = useTexts(classroomTexts, settingsTexts);

  /** Returns undefined for an empty field, which means the deck's first or last pair. */
  const readPairNumber = ({ valueAsNumber }: HTMLInputElement): number | undefined =>
    valueAsNumber >= 1 ? Math.min(Math.floor(valueAsNumber), LIMITS.pairs) : undefined;
</script>

<p class="note">{t('choicesMean')}</p>
<div class="selects">
  {#each pairCount ? (['from', 'to'] as const) : [] as end (end)}
    <label class="field">
      {t(`${end}Pair`)}
      <input
        type="number"
        min="1"
        max={pairCount}
        placeholder={String(end === 'from' ? 1 : pairCount)}
        value={choices[end]}
        oninput={({ currentTarget }) => onchange({ [end]: readPairNumber(currentTarget) })}
      />
    </label>
  {/each}
  <Select
    label={t('size')}
    options={[undefined, ...listSizeChoices(capacity)]}
    value={choices.size}
    getLabel={(size) => (size ? formatBoardSize(countPairsToDeal(size, capacity)) : t('usual'))}
    onchange={(size) => onchange({ size })}
  />
  {#if !choices.round}<Select
      label={t('players')}
      options={[undefined, ...FRIEND_COUNTS]}
      value={choices.friends}
      getLabel={(friends) => String(friends ?? 1)}
      onchange={(friends) => onchange({ friends })}
    />{/if}
  <Select
    label={t('look')}
    options={[undefined, ...REVEAL_CHOICES]}
    value={choices.look}
    getLabel={(look) => t(look ?? 'usual')}
    onchange={(look) => onchange({ look })}
  />
  <Select
    label={t('language')}
    options={[undefined, ...Object.keys(LANGUAGES)]}
    value={choices.lang}
    getLabel={(lang) => (lang ? LANGUAGES[lang].name : t('usual'))}
    onchange={(lang) => onchange({ lang })}
  />
  <Select
    label={t('passMark')}
    options={PASS_MARKS}
    value={choices.passMark}
    getLabel={(score) => (score ? t('percent', { score }) : t('noPassMark'))}
    onchange={(passMark) => onchange({ passMark })}
  />
  <Select
    label={t('scanningInFile')}
    options={SCAN_MODES}
    value={choices.scanning ?? 'off'}
    getLabel={(scanning) => t(scanning)}
    onchange={(scanning) => onchange({ scanning })}
  />
  {#if choices.scanning === 'oneSwitch'}
    <Select
      label={t('scanPace')}
      options={SCAN_PACES}
      value={choices.scanPace ?? DEFAULT_SETTINGS.scanPace}
      getLabel={(pace) => t('seconds', { seconds: pace / 1000 })}
      onchange={(scanPace) => onchange({ scanPace })}
    />
  {/if}
</div>
{#each SWITCHES as name (name)}
  <Switch
    label={t(name)}
    checked={!!choices[name]}
    onchange={(isOn) => onchange({ [name]: isOn })}
  />
{/each}

<style>
  .selects {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8.4em, 1fr));
    align-items: end;
    gap: 0.6em;
    margin-block: 0.6em;
  }
</style>
