<script lang="ts">
  import { sizeName } from '$lib/decks/names';
  import type { Choices } from './shareChoices';
  import Switch from '$lib/ui/Switch.svelte';
  import { pairsFor, sizesFor, type DeckCapacity } from '$lib/decks/deck';
  import { REVEAL_CHOICES } from '$lib/game/deal';
  import { LIMITS } from '$lib/decks/model';
  import {
    DEFAULT_SETTINGS,
    FRIEND_COUNTS,
    SCAN_PACES,
    SCANNINGS,
  } from '$lib/features/players/settingsFormat';
  import { useTexts } from '$lib/i18n/context';
  import { classroomTexts } from '$messages/classroom';
  import { LANGUAGES } from '$messages/languages';
  import { settingsTexts } from '$messages/settings';
  import Select from '$lib/ui/Select.svelte';

  interface Props {
    reach: DeckCapacity;
    /** How many there are to pick a part from. */
    pairs: number;
    choices: Choices;
    choose: (change: Choices) => void;
  }

  let { reach, pairs, choices, choose }: Props = $props();

  const SWITCHES = ['calm', 'numbers', 'speak'] as const;
  const PASS_MARKS = [undefined, 50, 60, 70, 75, 80, 90, 100];

  const t = useTexts(classroomTexts, settingsTexts);

  /** An empty field stands for the deck's own end. */
  const placeOf = ({ valueAsNumber }: HTMLInputElement): number | undefined =>
    valueAsNumber >= 1 ? Math.min(Math.floor(valueAsNumber), LIMITS.pairs) : undefined;
</script>

<p class="note">{t('choicesMean')}</p>
<div class="selects">
  {#each pairs ? (['from', 'to'] as const) : [] as end (end)}
    <label class="field">
      {t(`${end}Pair`)}
      <input
        type="number"
        min="1"
        max={pairs}
        placeholder={String(end === 'from' ? 1 : pairs)}
        value={choices[end]}
        oninput={({ currentTarget }) => choose({ [end]: placeOf(currentTarget) })}
      />
    </label>
  {/each}
  <Select
    label={t('size')}
    options={[undefined, ...sizesFor(reach)]}
    value={choices.size}
    nameOf={(size) => (size ? sizeName(pairsFor(size, reach)) : t('usual'))}
    onchange={(size) => choose({ size })}
  />
  {#if !choices.round}<Select
      label={t('players')}
      options={[undefined, ...FRIEND_COUNTS]}
      value={choices.friends}
      nameOf={(friends) => String(friends ?? 1)}
      onchange={(friends) => choose({ friends })}
    />{/if}
  <Select
    label={t('look')}
    options={[undefined, ...REVEAL_CHOICES]}
    value={choices.look}
    nameOf={(look) => t(look ?? 'usual')}
    onchange={(look) => choose({ look })}
  />
  <Select
    label={t('language')}
    options={[undefined, ...Object.keys(LANGUAGES)]}
    value={choices.lang}
    nameOf={(lang) => (lang ? LANGUAGES[lang].name : t('usual'))}
    onchange={(lang) => choose({ lang })}
  />
  <Select
    label={t('passMark')}
    options={PASS_MARKS}
    value={choices.passMark}
    nameOf={(score) => (score ? t('percent', { score }) : t('noPassMark'))}
    onchange={(passMark) => choose({ passMark })}
  />
  <Select
    label={t('scanningInFile')}
    options={SCANNINGS}
    value={choices.scanning ?? 'off'}
    nameOf={(scanning) => t(scanning)}
    onchange={(scanning) => choose({ scanning })}
  />
  {#if choices.scanning === 'oneSwitch'}
    <Select
      label={t('scanPace')}
      options={SCAN_PACES}
      value={choices.scanPace ?? DEFAULT_SETTINGS.scanPace}
      nameOf={(pace) => t('seconds', { seconds: pace / 1000 })}
      onchange={(scanPace) => choose({ scanPace })}
    />
  {/if}
</div>
{#each SWITCHES as name (name)}
  <Switch label={t(name)} checked={!!choices[name]} onchange={(isOn) => choose({ [name]: isOn })} />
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
