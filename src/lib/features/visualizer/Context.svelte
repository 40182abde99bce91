<script lang="ts">
  import { chartTexts } from '$messages/chart';
  import type { GameSnapshot } from '$lib/game/machine';
  import { publicContext } from './publicView';
  import { useTexts } from '$lib/i18n/context';

  let { snapshot }: { snapshot: GameSnapshot } = $props();

  const t = useTexts(chartTexts);

  // XState keeps the object until an action assigns, so a mark lasts until the next change.
  const context = $derived(snapshot.context);
  let before: string[] = [];
  const fields = $derived.by(() => {
    const entries = Object.entries(publicContext(context));
    const lines = entries.map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
    const marked = lines.map((line, at) => ({ line, isNew: line !== (before[at] ?? line) }));
    before = lines;
    return marked;
  });
</script>

<section class="panel">
  <h2>{t('context')} <small class="note">{t('contextMeans')}</small></h2>
  <ul class="bare" dir="ltr" data-context>
    {#each fields as { line, isNew }, at (at)}
      <li>
        {#if isNew}<mark data-changed>{line}</mark>{:else}{line}{/if}
      </li>
    {/each}
  </ul>
</section>

<style>
  small {
    font-size: 0.75em;
  }
  ul {
    font: 0.7em/1.4 monospace;
    overflow-wrap: anywhere;
  }
  mark {
    border-radius: 4px;
    background: var(--accent);
    color: #2b2150;
    font-weight: 700;
  }
</style>
