<script lang="ts">
  import RadioGroup from '$lib/ui/RadioGroup.svelte';
  import { SKILLS, COMPANIES, FRIEND_COUNTS } from '$lib/game/seats';
  import { settings } from '$lib/features/players/settings.svelte';
  import { getIconUrl } from '$lib/ui/urls';
  import type { Settings } from '$lib/features/players/settingsFormat';
  import { useTexts } from '$lib/i18n/context';
  import { menuTexts } from '$messages/menu';
  import SeatList from './SeatList.svelte';

  const ICONS = { solo: 'fox', friends: 'frog', computer: 'robot' };

  let { onchange }: { onchange: (changes: Partial<Settings>) => void } = $props();

  const t = useTexts(menuTexts);
  const { company, friends, skill } = $derived(settings.current);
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
      <span class="company" aria-hidden="true">
        <img src={getIconUrl(ICONS[company])} alt="" />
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
    --choice-gap: var(--gap);
    --choice-padding: 0.1em;
    display: grid;
    gap: var(--gap);
    font-size: clamp(0.84em, 2vw, 1em);
  }
  .company {
    display: flex;
    align-items: center;
    gap: 0.25em;
  }
  img {
    width: 1.5em;
    height: 1.5em;
  }
</style>
