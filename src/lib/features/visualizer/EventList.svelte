<script lang="ts">
  import { chartTexts } from '$messages/chart';
  import type { Step } from './demo.svelte';
  import { useTexts } from '$lib/i18n/context';

  let { steps }: { steps: Step[] } = $props();

  const t = useTexts(chartTexts);
  const id = $props.id();
</script>

<section class="panel">
  <h2 {id}>{t('events')}</h2>
  <ol class="bare" aria-labelledby={id}>
    {#each steps as { number, event, position, phase, refusals } (number)}
      <li class={{ ignored: refusals }}>
        <code dir="ltr">{event} {position ?? ''}</code>
        {#if refusals}<span>{t('ignored')}</span>{:else}<code dir="ltr">→ {phase}</code>{/if}
      </li>
    {:else}
      <li>{t('noEvents')}</li>
    {/each}
  </ol>
</section>

<style>
  ol {
    min-height: 13.6em;
    font-size: 0.85em;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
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
</style>
