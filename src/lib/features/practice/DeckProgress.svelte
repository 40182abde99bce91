<!-- @component Shows how many pairs are known, being learned and new, and links to "Today's words". -->
<script lang="ts">
  import { dueTexts } from '$messages/due';
  import Button from '$lib/ui/Button.svelte';
  import { play } from '$lib/ui/icons';
  import type { Deck } from '$lib/decks/deck';
  import { selectTodaysPairs } from './selection';
  import { listPairHistories, getLearningStage, getCurrentDayNumber } from './schedule';
  import { useTexts } from '$lib/i18n/context';
  import DoneForToday from './DoneForToday.svelte';
  import { local } from '$lib/features/players/stores';
  import { readSchedule } from './scheduleStore';
  import { getDueButtonKey, getPracticeUrl } from './practiceDeck';

  let { deck }: { deck: Deck } = $props();

  const STAGES = ['known', 'learning', 'new'] as const;

  const t = useTexts(dueTexts);
</script>

<div class="progress">
  {#await readSchedule(local, deck.id) then schedule}
    {const stages = $derived(listPairHistories(schedule, deck).map(getLearningStage))}
    {const count = (stage: string): number => stages.filter((other) => other === stage).length}
    <!-- Before the first game every pair is new, so the counts would tell nothing. -->
    {#if count('new') < stages.length}
      <div class="bar">
        {#each STAGES as stage (stage)}
          <i class={stage} style:flex={count(stage)}></i>
        {/each}
      </div>
      <ul class="plain-list row note">
        {#each STAGES.filter(count) as stage (stage)}
          <li><i class={stage}></i>{t(stage, { count: count(stage) })}</li>
        {/each}
      </ul>
    {:else}
      <p class="note">{t('howItWorks')}</p>
    {/if}
    {#if selectTodaysPairs(deck, schedule, getCurrentDayNumber())}
      <Button href={getPracticeUrl(deck.id, { isDue: true })} icon={play} tone="accent">
        {t(getDueButtonKey(deck))}
      </Button>
    {:else}
      <DoneForToday />
    {/if}
  {/await}
</div>

<style>
  /* The height is reserved while the schedule loads, so that the buttons around it do not move. */
  .progress {
    display: grid;
    align-content: end;
    gap: 0.3em;
    margin-top: 0.3em;
    min-height: calc(44px + 2.6em);
  }
  .bar {
    display: flex;
    height: 0.7em;
    overflow: hidden;
    border-radius: 1em;
  }
  p,
  ul {
    font-size: 0.8em;
  }
  ul {
    justify-content: space-between;
    gap: 0 0.6em;
  }
  li i {
    display: inline-block;
    width: 0.7em;
    height: 0.7em;
    margin-inline-end: 0.3em;
    border-radius: 50%;
  }
  i {
    forced-color-adjust: none;
  }
  .known {
    background: var(--good);
  }
  .learning {
    background: var(--accent);
  }
  .new {
    background: var(--edge);
  }
</style>
