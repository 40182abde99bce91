<script lang="ts">
  import { onMount } from 'svelte';
  import type { AnyStateMachine } from 'xstate';
  import { provideGame } from '$lib/board/context.svelte';
  import { settings } from '$lib/features/players/settings.svelte';
  import { getPhase } from '$lib/game/state';
  import { useTexts } from '$lib/i18n/context';
  import Button from '$lib/ui/Button.svelte';
  import LiveRegion from '$lib/ui/LiveRegion.svelte';
  import { isHydrated } from '$lib/ui/page.svelte';
  import Switch from '$lib/ui/Switch.svelte';
  import { chartTexts } from '$messages/chart';
  import ChartExportButtons from './ChartExportButtons.svelte';
  import ContextPanel from './ContextPanel.svelte';
  import { Demo, DEMO_OPTIONS, EXAMPLES, type ExampleName } from './demo.svelte';
  import Diagram from './Diagram.svelte';
  import InspectOffer from './InspectOffer.svelte';
  import LiveGame from './LiveGame.svelte';
  import { getLeafState } from './model';
  import StateDetails from './StateDetails.svelte';
  import StateTable from './StateTable.svelte';

  let { editorMachine }: { editorMachine: AnyStateMachine } = $props();

  const t = useTexts(chartTexts);
  const id = $props.id();
  const demo = new Demo(settings.current.missDelay === 'tap');
  const { actor } = demo.session;
  const game = provideGame(demo.session);
  const phase = $derived(getPhase(game.snapshot));

  let details: StateDetails;

  const reason = $derived.by(() => {
    if (!demo.ignored) return undefined;
    const { event, failedGuards = [] } = demo.ignored;
    const guard = failedGuards.join(', ');
    return guard ? t('guardRefused', { event, guard }) : t('noTransition', { event });
  });

  /** Keeps the active state in view when the diagram is wider than the window. */
  function scrollToPhase(frame: HTMLElement): void {
    const node = frame.querySelector(`[data-node="${phase}"]`)!.getBoundingClientRect();
    const view = frame.getBoundingClientRect();
    frame.scrollLeft += node.x - view.x + (node.width - view.width) / 2;
  }

  onMount(() => {
    actor.start();
    return () => actor.stop();
  });
</script>

<div class="top row">
  <p>{t('lead')}</p>
  <section class="examples wrap-anywhere" aria-label={t('tryThis')}>
    {#each Object.keys(EXAMPLES) as ExampleName[] as name (name)}
      <Button
        tone={name === demo.example ? 'primary' : 'plain'}
        pressed={name === demo.example}
        disabled={!isHydrated()}
        onclick={() => demo.showExample(name)}
      >
        {t(name)}
      </Button>
    {/each}
  </section>
</div>
<div class="live columns stack">
  <LiveGame />
  <div class="chart">
    <div class="panel diagram" dir="ltr" {@attach scrollToPhase}>
      <Diagram
        label={t('diagram')}
        rootLabel={t('anyState')}
        {phase}
        substate={phase === 'gameOver' ? getLeafState(game.snapshot) : undefined}
        {demo}
        {reason}
        onselect={(selection, element) => {
          demo.selection = selection;
          details.focusFrom(element);
        }}
      />
    </div>
    <StateDetails bind:this={details} {demo} />
  </div>
  <ContextPanel />
</div>
<div class="reason"><LiveRegion text={reason} /></div>
<div class="columns stack">
  <section class="panel">
    <h2 {id}>{t('events')}</h2>
    <ol class="plain-list" aria-labelledby={id}>
      {#each demo.events as { number, event, position, leafState, failedGuards } (number)}
        <li class={['row', { ignored: failedGuards }]}>
          <code dir="ltr">{event} {position ?? ''}</code>
          {#if failedGuards}<span>{t('ignored')}</span>{:else}<code dir="ltr">
              → {leafState}
            </code>{/if}
        </li>
      {:else}
        <li class="row">{t('noEvents')}</li>
      {/each}
    </ol>
  </section>
  <div class="stack">
    <div class="row" style:column-gap="1.5em">
      <Switch label={t('slow')} checked={demo.isSlow} onchange={(isOn) => (demo.isSlow = isOn)} />
      {#each DEMO_OPTIONS as name (name)}
        <Switch
          label={t(name)}
          checked={Boolean(demo.options[name])}
          onchange={(isOn) => demo.dealWith({ ...demo.options, [name]: isOn })}
        />
      {/each}
    </div>
    <p class="note">{t('intro')}</p>
    <ChartExportButtons {editorMachine} />
    <InspectOffer />
  </div>
</div>
<StateTable {phase} />

<style>
  .top {
    justify-content: space-between;
    margin-bottom: -0.6em;
  }
  .top p {
    flex: 1 1 20em;
  }
  .chart {
    display: contents;
  }
  .live :global(.panel) {
    padding-block: 0.5em;
  }
  .live :global(h2) {
    font-size: 1rem;
  }
  .examples {
    --button-padding: 0.5em;
    display: grid;
    flex: 1 1 36em;
    grid-template-columns: repeat(auto-fit, minmax(8.5em, 1fr));
    gap: 7px;
    font-size: 0.8em;
  }
  .live .chart .diagram {
    padding: 0.2em;
    overflow-x: auto;
  }
  ol {
    min-height: 13.6em;
    font-size: 0.85em;
  }
  li {
    justify-content: space-between;
    gap: 0 0.5em;
    min-height: 1.7em;
    border-bottom: 1px solid var(--edge);
  }
  .ignored {
    color: var(--miss);
  }
  .ignored code {
    text-decoration: line-through;
  }
  /* On a phone the diagram is off screen during play, so the reason is also shown at the top. */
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
    .columns {
      display: grid;
      grid-template-columns: 18.5em minmax(0, 1fr);
      align-items: start;
    }
    .live {
      grid-template-rows: auto 1fr;
    }
    .chart {
      display: grid;
      grid-area: 1 / 2 / span 2;
      grid-template-columns: minmax(0, 1fr);
      gap: inherit;
    }
  }
</style>
