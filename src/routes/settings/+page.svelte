<script lang="ts">
  import { onMount } from 'svelte';
  import { sizeWith } from '$lib/game/sizes';
  import { settingsTexts } from '$messages/settings';
  import Choice from '$lib/ui/Choice.svelte';
  import { DeckChoice } from '$lib/features/my-decks/deckChoice.svelte';
  import { deckName, levelName, sizeName } from '$lib/decks/names';
  import { scripts } from '$lib/ui/live.svelte';
  import PlayerButton from '$lib/features/players/PlayerButton.svelte';
  import { players } from '$lib/features/players/players.svelte';
  import Page from '$lib/app/Page.svelte';
  import Switch from '$lib/ui/Switch.svelte';
  import NoVoice from '$lib/audio/NoVoice.svelte';
  import { localVoices, watchVoices } from '$lib/audio/speech';
  import { games, leaveGame } from '$lib/app/game/games';
  import { isUnderWay } from '$lib/session/gameStore';
  import Language from './Language.svelte';
  import MoreSettings from './MoreSettings.svelte';
  import { MISS_DELAYS, THEMES } from '$lib/features/players/settingsFormat';
  import Backup from '$lib/features/backup/Backup.svelte';
  import Erase from '$lib/features/backup/Erase.svelte';
  import { siteTexts } from '$messages/site';
  import { useTexts } from '$lib/i18n/context';
  import { settings } from '$lib/features/players/settings.svelte';
  import { translator } from '$lib/i18n/language.svelte';

  const t = useTexts(settingsTexts, siteTexts);
  const decks = new DeckChoice();

  let sizeNote: 'sizeWarning' | 'sizeChanged' | undefined = $state(
    isUnderWay(games.current()) ? 'sizeWarning' : undefined,
  );
  let canSpeak = $state(false);

  function changeSize(pairs: number): void {
    settings.change({ size: sizeWith(pairs) });
    leaveGame();
    sizeNote = 'sizeChanged';
  }

  onMount(() => {
    void decks.load();
    return watchVoices(() => (canSpeak = localVoices().length > 0));
  });
</script>

<Page title={t('settings')}>
  {#snippet tool()}
    {#if scripts.areLive && players.roster.players.length > 1}<PlayerButton />{/if}
  {/snippet}
  <div class="settings">
    <div class="stack">
      <Choice
        legend={t('size')}
        options={decks.boards}
        value={decks.board}
        width={3.3}
        onchange={changeSize}
      >
        {#snippet children(pairs)}
          <bdi>{sizeName(pairs)}</bdi>
          <span class="unseen">{levelName(pairs)}</span>
        {/snippet}
      </Choice>
      {#if sizeNote}
        <p class="warning" role="status">
          {t(sizeNote, { size: sizeName(decks.board) })}
          {t('sizeDeck', { deck: deckName(decks.id, decks.ownDeck(decks.id)?.name) })}
        </p>
      {/if}
    </div>

    <Choice
      legend={t('missDelay')}
      options={MISS_DELAYS}
      value={settings.current.missDelay}
      onchange={(missDelay) => settings.change({ missDelay })}
    >
      {#snippet children(delay)}
        {delay === 'tap' ? t('untilTap') : t('seconds', { seconds: delay / 1000 })}
      {/snippet}
    </Choice>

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
      {#if canSpeak && settings.current.speak}<NoVoice languages={[translator.language]} />{/if}
    </div>

    <Choice
      legend={t('theme')}
      options={THEMES}
      value={settings.current.theme}
      width={5}
      onchange={(theme) => settings.change({ theme })}
    >
      {#snippet children(theme)}{t(theme)}{/snippet}
    </Choice>
    <Language />

    <MoreSettings />

    <section class="panel stack">
      <Backup onrestored={() => decks.load()} />
    </section>
    <Erase />
  </div>
</Page>

<style>
  .settings {
    --choice-gap: 0.5em;
    --choice-padding: 0.1em;
    display: flex;
    flex-direction: column;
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
    border-radius: 14px;
  }
</style>
