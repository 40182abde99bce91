<!-- @component Shows on which of the last seven days the daily puzzle was solved. -->
<script lang="ts">
  import Icon from '$lib/ui/Icon.svelte';
  import { check } from '$lib/ui/icons';
  import { formatDay, countStreak, listLastSevenDays, dailyFormat } from './daily';
  import { local } from '$lib/features/players/stores';
  import { useTexts, useTranslator } from '$lib/i18n/context';
  import { dailyTexts } from '$messages/daily';

  let { date }: { date: string } = $props();

  const t = useTexts(dailyTexts);
  const translator = useTranslator();
  const days = local.read(dailyFormat)?.days ?? {};
  const week = $derived(listLastSevenDays(date));
</script>

<div
  class="muted"
  role="img"
  aria-label={t('week', { count: week.filter((day) => days[day]).length })}
>
  {#each week as day (day)}
    <time datetime={day}>
      <span class={{ played: days[day] }}>
        {#if days[day]}<Icon path={check} />{/if}
      </span>
      {formatDay(day, translator.language, { weekday: 'narrow' })}
    </time>
  {/each}
</div>
<small>{t('streak', { count: countStreak(date, { days }) })}</small>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 2em));
    gap: 4px;
    font-size: 0.8em;
  }
  span {
    --icon-size: 70%;
    display: grid;
    place-items: center;
    aspect-ratio: 1;
    border: 2px dotted;
    border-radius: 50%;
  }
  .played {
    border: 2px solid var(--good);
    background: var(--good);
    color: var(--surface);
  }
</style>
