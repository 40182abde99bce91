<script lang="ts">
  import { useSelector } from '@xstate/svelte';
  import { onMount } from 'svelte';
  import { phaseOf } from '$lib/game/phase';
  import { chartTexts } from '$messages/chart';
  import InspectOffer from '$lib/site/shell/InspectOffer.svelte';
  import Page from '$lib/site/shell/Page.svelte';
  import { Demo } from './demo.svelte';
  import Diagram from './Diagram.svelte';
  import EventList from './EventList.svelte';
  import Exports from './Exports.svelte';
  import LiveGame from './LiveGame.svelte';
  import StateTable from './StateTable.svelte';
  import { useTexts } from '$lib/text/context';
  import { settings } from '$lib/site/shell/settings.svelte';

  const t = useTexts(chartTexts);
  const demo = new Demo(settings.current.missDelay === 'tap');
  const phase = useSelector(demo.game.actor, phaseOf);
  const current = useSelector(demo.game.actor, ({ value }) =>
    typeof value === 'object' && 'gameOver' in value ? value.gameOver : undefined,
  );

  onMount(() => demo.start());
</script>

<Page title={t('title')} isWide isTitleHidden>
  <div class="pair">
    <LiveGame {demo} />
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <div class="panel diagram" dir="ltr" tabindex="0" role="group" aria-label={t('title')}>
      <Diagram
        anyState={t('anyState')}
        current={$current}
        taken={demo.taken}
        label={t('diagram')}
        phase={$phase}
      />
    </div>
  </div>
  <div class="pair">
    <EventList steps={demo.steps} />
    <div class="stack">
      <h2>{t('title')}</h2>
      <p class="note">{t('intro')}</p>
      <Exports />
      <InspectOffer actor={demo.game.actor} />
    </div>
  </div>
  <StateTable phase={$phase} />
</Page>

<style>
  .pair {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 0.7em;
  }
  div.diagram {
    padding: 0.3em;
    overflow-x: auto;
  }
  @media (min-width: 56rem) {
    .pair {
      grid-template-columns: 15.5em minmax(0, 1fr);
    }
  }
</style>
