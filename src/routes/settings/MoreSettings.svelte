<script lang="ts">
  import { leaveUnplayedGame } from '$lib/app/game/games';
  import { settings } from '$lib/features/players/settings.svelte';
  import BehindMore from '$lib/ui/BehindMore.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import Switch from '$lib/ui/Switch.svelte';
  import { REVEAL_MODES, type RevealMode } from '$lib/game/deal';
  import { SCAN_PACES, SCANNINGS } from '$lib/features/players/settingsFormat';
  import { useTexts } from '$lib/i18n/context';
  import { settingsTexts } from '$messages/settings';

  type LookChoice = 'hidden' | RevealMode;

  const LOOK_CHOICES: readonly LookChoice[] = ['hidden', ...REVEAL_MODES];

  const t = useTexts(settingsTexts);
  const { look, numbers, scanning, scanPace } = $derived(settings.current);
</script>

<BehindMore>
  <div class="panel">
    <Choice
      legend={t('look')}
      options={LOOK_CHOICES}
      value={look ?? LOOK_CHOICES[0]}
      onchange={(look: LookChoice) => {
        settings.change({ look: look === 'hidden' ? undefined : look });
        leaveUnplayedGame();
      }}
    >
      {#snippet children(look: LookChoice)}
        {t(`look_${look}`)}
        <span class="note">{t(`look_${look}Means`)}</span>
      {/snippet}
    </Choice>
    <Switch
      label={t('numbers')}
      note={t('numbersMeans')}
      checked={numbers}
      onchange={(numbers) => settings.change({ numbers })}
    />
    <Choice
      legend={t('scanning')}
      options={SCANNINGS}
      value={scanning}
      onchange={(scanning) => settings.change({ scanning })}
    >
      {#snippet children(scanning)}
        {t(scanning)}
        {#if scanning !== 'off'}<span class="note">{t(`${scanning}Means`)}</span>{/if}
      {/snippet}
    </Choice>
    {#if scanning === 'oneSwitch'}
      <Choice
        legend={t('scanPace')}
        options={SCAN_PACES}
        value={scanPace}
        width={3.5}
        onchange={(scanPace) => settings.change({ scanPace })}
      >
        {#snippet children(pace)}{t('seconds', { seconds: pace / 1000 })}{/snippet}
      </Choice>
    {/if}
  </div>
</BehindMore>

<style>
  div {
    display: grid;
    gap: 1.1em;
  }
</style>
