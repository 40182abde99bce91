<script lang="ts">
  import { onMount } from 'svelte';
  import { getSizeChoice } from '$lib/game/sizes';
  import { settingsTexts } from '$messages/settings';
  import RadioGroup from '$lib/ui/RadioGroup.svelte';
  import { DeckChoice } from '$lib/features/my-decks/deckChoice.svelte';
  import { formatDifficulty, formatBoardSize } from '$lib/decks/names';
  import { isHydrated } from '$lib/ui/page.svelte';
  import PlayerButton from '$lib/app/PlayerButton.svelte';
  import { players } from '$lib/features/players/players.svelte';
  import Page from '$lib/app/Page.svelte';
  import Switch from '$lib/ui/Switch.svelte';
  import MissingVoices from '$lib/audio/MissingVoices.svelte';
  import { listLocalVoices, watchVoices } from '$lib/audio/speech';
  import { gameStore, leaveGame } from '$lib/app/game/savedGames';
  import { isUnderWay } from '$lib/session/gameStore';
  import LanguagePicker from './LanguagePicker.svelte';
  import MoreSettings from './MoreSettings.svelte';
  import { MISS_DELAYS, THEMES } from '$lib/features/players/settingsFormat';
  import BackupSettings from '$lib/features/backup/BackupSettings.svelte';
  import DeletePlayerData from '$lib/features/backup/DeletePlayerData.svelte';
  import { siteTexts } from '$messages/site';
  import { useTexts } from '$lib/i18n/context';
  import { settings } from '$lib/features/players/settings.svelte';
  import { translator } from '$lib/i18n/siteTranslator.svelte';

  const t = useTexts(settingsTexts, siteTexts);
  const decks = new DeckChoice();

  let sizeNote: 'sizeWarning' | 'sizeChanged' | undefined = $state(
    isUnderWay(gameStore.getCurrent()) ? 'sizeWarning' : undefined,
  );
  let canSpeak = $state(false);

  function changeSize(pairs: number): void {
    settings.change({ size: getSizeChoice(pairs) });
    leaveGame();
    sizeNote = 'sizeChanged';
  }

  onMount(() => {
    void decks.load();
    return watchVoices(() => (canSpeak = listLocalVoices().length > 0));
  });
</script>

<Page title={t('settings')}>
  {#snippet tool()}
    {#if isHydrated() && players.roster.players.length > 1}<PlayerButton />{/if}
  {/snippet}
  <div class="settings stack">
    <div class="stack">
      <RadioGroup
        legend={t('size')}
        options={decks.pairCounts}
        value={decks.pairCount}
        minWidthEm={3.3}
        onchange={changeSize}
      >
        {#snippet children(pairs)}
          <bdi>{formatBoardSize(pairs)}</bdi>
          <span class="visually-hidden">{formatDifficulty(pairs)}</span>
        {/snippet}
      </RadioGroup>
      {#if sizeNote}
        <p class="warning" role="status">
          {t(sizeNote, { size: formatBoardSize(decks.pairCount) })}
          {t('sizeDeck', { deck: decks.getName(decks.id) })}
        </p>
      {/if}
    </div>

    <RadioGroup
      legend={t('missDelay')}
      options={MISS_DELAYS}
      value={settings.current.missDelay}
      onchange={(missDelay) => settings.change({ missDelay })}
    >
      {#snippet children(delay)}
        {delay === 'tap' ? t('untilTap') : t('seconds', { seconds: delay / 1000 })}
      {/snippet}
    </RadioGroup>

    <div class="panel stack">
      {#each ['calm', 'sound', 'speak'] as const as name (name)}
        {#if name !== 'speak' || canSpeak}
          <Switch
            label={t(name)}
            note={t(`${name}Means`)}
            checked={settings.current[name]}
            onchange={(checked) => settings.change({ [name]: checked })}
          />
        {/if}
      {/each}
      {#if canSpeak && settings.current.speak}
        <MissingVoices languages={[translator.language]} />
      {/if}
    </div>

    <RadioGroup
      legend={t('theme')}
      options={THEMES}
      value={settings.current.theme}
      minWidthEm={5}
      onchange={(theme) => settings.change({ theme })}
    >
      {#snippet children(theme)}{t(theme)}{/snippet}
    </RadioGroup>
    <LanguagePicker />

    <MoreSettings />

    <section class="panel stack"><BackupSettings /></section>
    <DeletePlayerData />
  </div>
</Page>

<style>
  .settings {
    --choice-gap: 0.5em;
    --choice-padding: 0.1em;
    gap: 1.2em;
    width: min(100%, 42em);
    margin-inline: auto;
    font-size: 0.92em;
  }
  div.settings :global(:is(legend, h2)) {
    font-size: 1.1em;
  }
  .warning {
    padding: 0.5em 0.8em;
    border: 2px solid var(--accent);
    border-radius: var(--radius);
  }
</style>
