<script lang="ts">
  import { leaveUnplayedGame } from '$lib/app/game/savedGames';
  import { settings } from '$lib/features/players/settings.svelte';
  import ShowMore from '$lib/ui/ShowMore.svelte';
  import RadioGroup from '$lib/ui/RadioGroup.svelte';
  import Switch from '$lib/ui/Switch.svelte';
  import { REVEAL_MODES, type RevealMode } from '$lib/game/deal';
  import { SCAN_PACES, SCAN_MODES } from '$lib/features/players/settingsFormat';
  import { useTexts } from '$lib/i18n/context';
  import { settingsTexts } from '$messages/settings';

  type RevealOption = 'hidden' | RevealMode;

  const REVEAL_OPTIONS: readonly RevealOption[] = ['hidden', ...REVEAL_MODES];

  const t = useTexts(settingsTexts);
  const { look, numbers, scanning, scanPace } = $derived(settings.current);
</script>

<ShowMore>
  <div class="panel stack">
    <RadioGroup
      legend={t('look')}
      options={REVEAL_OPTIONS}
      value={look ?? REVEAL_OPTIONS[0]}
      onchange={(mode: RevealOption) => {
        settings.change({ look: mode === 'hidden' ? undefined : mode });
        leaveUnplayedGame();
      }}
    >
      {#snippet children(mode: RevealOption)}
        {t(`look_${mode}`)}
        <span class="note">{t(`look_${mode}Means`)}</span>
      {/snippet}
    </RadioGroup>
    <Switch
      label={t('numbers')}
      note={t('numbersMeans')}
      checked={numbers}
      onchange={(numbers) => settings.change({ numbers })}
    />
    <RadioGroup
      legend={t('scanning')}
      options={SCAN_MODES}
      value={scanning}
      onchange={(scanning) => settings.change({ scanning })}
    >
      {#snippet children(scanning)}
        {t(scanning)}
        {#if scanning !== 'off'}<span class="note">{t(`${scanning}Means`)}</span>{/if}
      {/snippet}
    </RadioGroup>
    {#if scanning === 'oneSwitch'}
      <RadioGroup
        legend={t('scanPace')}
        options={SCAN_PACES}
        value={scanPace}
        minWidthEm={3.5}
        onchange={(scanPace) => settings.change({ scanPace })}
      >
        {#snippet children(pace)}{t('seconds', { seconds: pace / 1000 })}{/snippet}
      </RadioGroup>
    {/if}
  </div>
</ShowMore>

<style>
  div {
    gap: 1.1em;
  }
</style>
