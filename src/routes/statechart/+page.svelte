<script lang="ts">
  import { useSelector } from '@xstate/svelte';
  import { onMount } from 'svelte';
  import { chartTexts } from '$messages/chart';
  import Button from '$lib/ui/Button.svelte';
  import { scripts } from '$lib/ui/live.svelte';
  import { phaseOf } from '$lib/game/phase';
  import InspectOffer from '$lib/features/visualizer/InspectOffer.svelte';
  import Page from '$lib/app/Page.svelte';
  import { settings } from '$lib/features/players/settings.svelte';
  import { useTexts } from '$lib/i18n/context';
  import Context from '$lib/features/visualizer/Context.svelte';
  import { Demo, type Step } from '$lib/features/visualizer/demo.svelte';
  import Details from '$lib/features/visualizer/Details.svelte';
  import Diagram from '$lib/features/visualizer/Diagram.svelte';
  import EventList from '$lib/features/visualizer/EventList.svelte';
  import Exports from '$lib/features/visualizer/Exports.svelte';
  import { LESSONS, type LessonName } from '$lib/features/visualizer/lessons';
  import LiveGame from '$lib/features/visualizer/LiveGame.svelte';
  import Options from '$lib/features/visualizer/Options.svelte';
  import StateTable from '$lib/features/visualizer/StateTable.svelte';

  const t = useTexts(chartTexts);
  const demo = new Demo(settings.current.missDelay === 'tap');
  const { actor } = demo.game;
  const snapshot = useSelector(actor, (current) => current);
  const phase = $derived(phaseOf($snapshot));
  const { value } = $derived($snapshot);

  let details: Details;

  function reasonFor({ event, refusals = [] }: Step): string {
    const guard = refusals.join(', ');
    return guard ? t('guardRefused', { event, guard }) : t('noTransition', { event });
  }

  /** A narrow window shows a part of the chart: the one with the active state. */
  function followPhase(frame: HTMLElement): void {
    const node = frame.querySelector(`[data-node="${phase}"]`)!.getBoundingClientRect();
    const view = frame.getBoundingClientRect();
    frame.scrollLeft += node.x - view.x + (node.width - view.width) / 2;
  }

  onMount(() => {
    actor.start();
    return () => actor.stop();
  });
</script>

<Page title={t('title')} isWide isTitleHidden>
  <div class="stage">
    <div class="side">
      <section class="lessons">
        <h2>{t('tryThis')}</h2>
        {#each Object.keys(LESSONS) as LessonName[] as name (name)}
          <Button
            tone={name === demo.lesson ? 'primary' : 'plain'}
            pressed={name === demo.lesson}
            disabled={!scripts.areLive}
            onclick={() => demo.teach(name)}
          >
            {t(name)}
          </Button>
        {/each}
      </section>
      <LiveGame game={demo.game} snapshot={$snapshot} />
      <Context snapshot={$snapshot} />
    </div>
    <div class="side">
      <div class="panel diagram" dir="ltr" {@attach followPhase}>
        <Diagram
          label={t('diagram')}
          anyState={t('anyState')}
          {phase}
          current={typeof value === 'object' && 'gameOver' in value ? value.gameOver : undefined}
          taken={demo.taken}
          waitMs={demo.waitMs}
          ignored={demo.ignored && { phase: demo.ignored.phase, reason: reasonFor(demo.ignored) }}
          selection={demo.selection}
          onselect={(selection, part) => {
            demo.selection = selection;
            details.focusFrom(part);
          }}
        />
      </div>
      <Details bind:this={details} {demo} />
    </div>
  </div>
  <p class="reason" aria-live="polite">{demo.ignored && reasonFor(demo.ignored)}</p>
  <div class="stage">
    <EventList steps={demo.steps} />
    <div class="stack">
      <Options {demo} />
      <h2>{t('title')}</h2>
      <p class="note">{t('intro')}</p>
      <Exports />
      <InspectOffer {actor} />
    </div>
  </div>
  <StateTable {phase} />
</Page>

<style>
  .stage {
    display: flex;
    flex-direction: column;
    gap: 0.6em;
  }
  .side {
    display: contents;
  }
  .stage .side :global(.panel) {
    padding-block: 0.5em;
  }
  .stage .side :global(h2) {
    font-size: 1rem;
  }
  .lessons {
    --button-padding: 0.3em;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(7em, 40%), 1fr));
    gap: 7px 6px;
    font-size: 0.8em;
    overflow-wrap: anywhere;
  }
  .lessons h2 {
    grid-column: 1 / -1;
  }
  .stage .side .diagram {
    padding: 0.2em;
    overflow-x: auto;
  }
  /* On a phone the chart is out of sight of the game, so its note is repeated. */
  .reason {
    position: fixed;
    inset: 0 0 auto;
    z-index: 2;
    background: #c02844;
    color: #fff;
    line-height: 1.8;
    text-align: center;
    pointer-events: none;
  }
  @media (min-width: 56rem) {
    .reason {
      opacity: 0;
    }
    .stage {
      display: grid;
      grid-template-columns: 16.5em minmax(0, 1fr);
      align-items: start;
    }
    .side {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: inherit;
    }
  }
</style>
