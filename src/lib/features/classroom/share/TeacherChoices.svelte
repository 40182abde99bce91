<script lang="ts">
  import { countPairsToDeal, listSizeChoices } from '$lib/decks/deck';
  import { formatBoardSize } from '$lib/decks/names';
  import { DEFAULT_SETTINGS, SCAN_PACES, SCAN_MODES } from '$lib/features/players/settingsFormat';
  import { FRIEND_COUNTS } from '$lib/game/seats';
  import { useTexts } from '$lib/i18n/context';
  import Select from '$lib/ui/Select.svelte';
  import Switch from '$lib/ui/Switch.svelte';
  import { classroomTexts } from '$messages/classroom';
  import { LANGUAGES } from '$messages/languages';
  import { settingsTexts } from '$messages/settings';
  import PairRangeFields from './PairRangeFields.svelte';
  import type { ShareChoices } from './shareChoices';
  import type { SharedGame } from './shareOptions';

  interface Props {
    shared: SharedGame;
    /** The number of pairs in the whole deck. */
    pairCount: number;
    onchange: (change: ShareChoices) => void;
  }

  let { shared, pairCount, onchange }: Props = $props();

  const SWITCHES = ['calm', 'numbers', 'speak'] as const;
  const PASS_MARKS = [undefined, 50, 60, 70, 75, 80, 90, 100];

  const t = useTexts(classroomTexts, settingsTexts);
  const { choices, capacity } = $derived(shared);
</script>

<div class="selects">
  {#if !shared.ready}<PairRangeFields range={choices} {pairCount} {onchange} />{/if}
  <!-- The default size is not stored, so that choosing it again leads back to the same task. -->
  <Select
    label={t('size')}
    options={listSizeChoices(capacity)}
    value={shared.size}
    getLabel={(size) => formatBoardSize(countPairsToDeal(size, capacity))}
    onchange={(size) => onchange({ size: size === shared.defaultSize ? undefined : size })}
  />
  {#if !choices.round}<Select
      label={t('players')}
      options={[undefined, ...FRIEND_COUNTS]}
      value={choices.friends}
      getLabel={(friends) => String(friends ?? 1)}
      onchange={(friends) => onchange({ friends })}
    />{/if}
  <Select
    label={t('language')}
    options={Object.keys(LANGUAGES)}
    value={shared.lang}
    getLabel={(lang) => LANGUAGES[lang].name}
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
<p class="note">{t('choicesMean')}</p>

<style>
  .selects {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8.4em, 1fr));
    align-items: end;
    gap: 0.6em;
  }
</style>
