<script lang="ts">
  import { gameStore, leaveUnplayedGame } from '$lib/app/game/savedGames';
  import { getStickerUrl } from '$lib/features/players/appearance.svelte';
  import { players } from '$lib/features/players/players.svelte';
  import RadioGroup from '$lib/ui/RadioGroup.svelte';
  import { SKILLS, COMPANIES, FRIEND_COUNTS } from '$lib/game/seats';
  import { settings } from '$lib/features/players/settings.svelte';
  import { getIconUrl } from '$lib/ui/urls';
  import type { Settings } from '$lib/features/players/settingsFormat';
  import { useTexts } from '$lib/i18n/context';
  import { menuTexts } from '$messages/menu';
  import SeatList from './SeatList.svelte';

  const t = useTexts(menuTexts);
  const { company, friends, skill } = $derived(settings.current);
  const pictures = $derived({
    solo: getStickerUrl(players.current.picture),
    friends: getIconUrl('frog'),
    computer: getIconUrl('robot'),
  });

  function onchange(changes: Partial<Settings>): void {
    settings.change(changes);
    leaveUnplayedGame();
    gameStore.clearTally();
  }
</script>

<div class="choices">
  <RadioGroup
    legend={t('whoPlays')}
    isLegendHidden
    options={COMPANIES}
    value={company}
    minWidthEm={5}
    onchange={(company) => onchange({ company })}
  >
    {#snippet children(company)}
      <span class="company single-row" aria-hidden="true">
        <img src={pictures[company]} alt="" />
        {t(company === 'solo' ? company : `${company}Short`)}
      </span>
      <span class="visually-hidden">{t(company)}</span>
    {/snippet}
  </RadioGroup>

  {#if company === 'friends'}
    <RadioGroup
      legend={t('howMany')}
      isLegendHidden
      options={FRIEND_COUNTS}
      value={friends}
      minWidthEm={5}
      onchange={(friends) => onchange({ friends })}
    >
      {#snippet children(count)}{t('playerCount', { count })}{/snippet}
    </RadioGroup>
    <SeatList />
  {:else if company === 'computer'}
    <RadioGroup
      legend={t('skill')}
      isLegendHidden
      options={SKILLS}
      value={skill}
      minWidthEm={5}
      onchange={(skill) => onchange({ skill })}
    >
      {#snippet children(skill)}
        {t(skill)}
        <span class="note">{t(`${skill}Means`)}</span>
      {/snippet}
    </RadioGroup>
  {/if}
</div>

<style>
  .choices {
    --choice-gap: 0;
    --choice-padding: 0 0.1em;
    display: grid;
    gap: var(--gap);
    font-size: 0.84em;
  }
  /* Each group is drawn as one bar, to set it apart from the tiles that start a game. */
  .choices :global(fieldset > div) {
    border-radius: 18px;
    background: color-mix(in srgb, var(--edge) 65%, var(--paper));
  }
  .choices :global(fieldset label) {
    min-height: max(44px, 2.9em);
    box-shadow: none;
  }
  .choices :global(fieldset label:not(.selected)) {
    background: none;
  }
  .company {
    gap: 0.25em;
  }
  img {
    width: 1.5em;
    height: 1.5em;
  }
</style>
