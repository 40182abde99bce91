<script lang="ts">
  import { onMount } from 'svelte';
  import { browser } from '$app/environment';
  import { page } from '$app/state';
  import { leaveUnplayedGame } from '$lib/app/game/savedGames';
  import Page from '$lib/app/Page.svelte';
  import PlayerButton from '$lib/app/PlayerButton.svelte';
  import MissingVoices from '$lib/audio/MissingVoices.svelte';
  import { listLocalVoices, watchVoices } from '$lib/audio/speech';
  import BackupSettings from '$lib/features/backup/BackupSettings.svelte';
  import DeletePlayerData from '$lib/features/backup/DeletePlayerData.svelte';
  import { players } from '$lib/features/players/players.svelte';
  import { settings } from '$lib/features/players/settings.svelte';
  import {
    MISS_DELAYS,
    SCAN_MODES,
    SCAN_PACES,
    THEMES,
  } from '$lib/features/players/settingsFormat';
  import { REVEAL_MODES } from '$lib/game/deal';
  import { useTexts } from '$lib/i18n/context';
  import { translator } from '$lib/i18n/siteTranslator.svelte';
  import { download, eye, globe, soundOn } from '$lib/ui/icons';
  import { isHydrated } from '$lib/ui/page.svelte';
  import RadioGroup from '$lib/ui/RadioGroup.svelte';
  import Switch from '$lib/ui/Switch.svelte';
  import { settingsTexts } from '$messages/settings';
  import { siteTexts } from '$messages/site';
  import LanguagePicker from './LanguagePicker.svelte';
  import SettingsGroup from './SettingsGroup.svelte';
  import SizeSetting from './SizeSetting.svelte';

  const REVEAL_OPTIONS = ['hidden', ...REVEAL_MODES] as const;

  const t = useTexts(settingsTexts, siteTexts);
  const { missDelay, look, speak, scanning, scanPace, theme } = $derived(settings.current);
  /** The globe button on the menu links to the languages, so their group must be open. */
  const isLanguageLinked = browser && page.url.hash === '#language';

  let canSpeak = $state(false);

  onMount(() => watchVoices(() => (canSpeak = listLocalVoices().length > 0)));
</script>

{#snippet toggle(name: 'sound' | 'calm' | 'numbers' | 'speak')}
  <Switch
    label={t(name)}
    note={t(`${name}Means`)}
    checked={settings.current[name]}
    onchange={(checked) => settings.change({ [name]: checked })}
  />
{/snippet}

<Page title={t('settings')}>
  {#snippet tool()}
    {#if isHydrated() && players.roster.players.length > 1}<PlayerButton />{/if}
  {/snippet}
  <div class="settings stack">
    <div class="panel stack">
      {@render toggle('sound')}
      {@render toggle('calm')}
      <SizeSetting />
    </div>

    <SettingsGroup title={t('groupEasier')} icon={eye}>
      <RadioGroup
        legend={t('missDelay')}
        options={MISS_DELAYS}
        value={missDelay}
        onchange={(missDelay) => settings.change({ missDelay })}
      >
        {#snippet children(delay)}
          {delay === 'tap' ? t('untilTap') : t('seconds', { seconds: delay / 1000 })}
        {/snippet}
      </RadioGroup>
      <RadioGroup
        legend={t('look')}
        options={REVEAL_OPTIONS}
        value={look ?? 'hidden'}
        onchange={(mode) => {
          settings.change({ look: REVEAL_MODES.find((known) => known === mode) });
          leaveUnplayedGame();
        }}
      >
        {#snippet children(mode: (typeof REVEAL_OPTIONS)[number])}
          {t(`look_${mode}`)}
          <span class="note">{t(`look_${mode}Means`)}</span>
        {/snippet}
      </RadioGroup>
      {@render toggle('numbers')}
    </SettingsGroup>

    <SettingsGroup title={t('groupAccess')} icon={soundOn}>
      {#if canSpeak}
        {@render toggle('speak')}
        {#if speak}<MissingVoices languages={[translator.language]} />{/if}
      {/if}
      <RadioGroup
        legend={t('scanning')}
        options={SCAN_MODES}
        value={scanning}
        onchange={(scanning) => settings.change({ scanning })}
      >
        {#snippet children(mode)}
          {t(mode)}
          {#if mode !== 'off'}<span class="note">{t(`${mode}Means`)}</span>{/if}
        {/snippet}
      </RadioGroup>
      <p class="note">{t('scanningMeans')}</p>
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
    </SettingsGroup>

    <SettingsGroup title={t('groupDisplay')} icon={globe} open={isLanguageLinked}>
      <LanguagePicker />
      <RadioGroup
        legend={t('theme')}
        options={THEMES}
        value={theme}
        minWidthEm={5}
        onchange={(theme) => settings.change({ theme })}
      >
        {#snippet children(option)}{t(option)}{/snippet}
      </RadioGroup>
    </SettingsGroup>

    <SettingsGroup title={t('groupData')} icon={download}>
      <section class="stack"><BackupSettings /></section>
      <DeletePlayerData />
    </SettingsGroup>
  </div>
</Page>

<style>
  .settings {
    --choice-gap: 0.5em;
    --choice-padding: 0.1em;
    gap: 0.7em;
    width: min(100%, 42em);
    margin-inline: auto;
    font-size: 0.92em;
  }
  div.settings :global(:is(legend, h2)) {
    font-size: 1.05em;
  }
</style>
