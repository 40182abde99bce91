<script lang="ts">
  import { useTexts } from '$lib/i18n/context';
  import { chartTexts } from '$messages/chart';
  import type { LoggedEvent } from './demo.svelte';

  let { events }: { events: LoggedEvent[] } = $props();

  const t = useTexts(chartTexts);
  const id = $props.id();
</script>

<section class="panel">
  <h2 {id}>{t('events')}</h2>
  <ol class="plain-list" aria-labelledby={id}>
    {#each events as { number, event, position, phase, failedGuards } (number)}
      <li class={{ ignored: failedGuards }}>
        <code dir="ltr">{event} {position ?? ''}</code>
        {#if failedGuards}<span>{t('ignored')}</span>{:else}<code dir="ltr">→ {phase}</code>{/if}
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
