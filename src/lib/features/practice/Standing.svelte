<script lang="ts">
  import { dueTexts } from '$messages/due';
  import Button from '$lib/ui/Button.svelte';
  import { play } from '$lib/ui/icons';
  import type { Deck } from '$lib/decks/deck';
  import { todaysHand } from './hands';
  import { memoriesOf, stageOf } from './schedule';
  import { useTexts } from '$lib/i18n/context';
  import AllForToday from './AllForToday.svelte';
  import { schedules, thisDay } from './learner';
  import { studyUrl } from './studiedDeck';

  let { deck }: { deck: Deck } = $props();

  const STAGES = ['known', 'learning', 'new'] as const;

  const t = useTexts(dueTexts);
</script>

<div class="standing">
  {#await schedules()?.read(deck.id) then schedule}
    {#if schedule}
      {const stages = $derived(memoriesOf(schedule, deck).map(stageOf))}
      {const counts = $derived(STAGES.map((stage) => stages.filter((is) => is === stage).length))}
      <div class="bar">
        {#each STAGES as stage, index (stage)}
          <i class={stage} style:flex={counts[index]}></i>
        {/each}
      </div>
      <ul class="bare note">
        {#each STAGES as stage, index (stage)}
          <li><i class={stage}></i>{t(stage, { count: counts[index] })}</li>
        {/each}
      </ul>
      {#if todaysHand(deck, schedule, thisDay())}
        <Button href={studyUrl(deck.id, { isDue: true })} icon={play} tone="accent">
          {t('title')}
        </Button>
      {:else}
        <AllForToday />
      {/if}
    {/if}
  {/await}
</div>

<style>
  /* Its room is kept while the schedule is read, so that nothing moves under a finger. */
  .standing {
    display: grid;
    grid-template-rows: auto auto 1fr;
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
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 0.6em;
    font-size: 0.8em;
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
