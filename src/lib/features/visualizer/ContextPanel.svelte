<script lang="ts">
  import { useGame } from '$lib/board/context.svelte';
  import { useTexts } from '$lib/i18n/context';
  import { chartTexts } from '$messages/chart';
  import { toPublicContext } from './inspection';

  const game = useGame();
  const t = useTexts(chartTexts);

  // XState replaces the context only on `assign`, so a highlight lasts until the next change.
  const context = $derived(game.snapshot.context);
  let previousLines: string[] = [];
  const fields = $derived.by(() => {
    const entries = Object.entries(toPublicContext(context));
    const lines = entries.map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
    const marked = lines.map((line, index) => ({
      line,
      isChanged: line !== (previousLines[index] ?? line),
    }));
    previousLines = lines;
    return marked;
  });
</script>

<section class="panel">
  <h2>{t('context')} <small class="note">{t('contextMeans')}</small></h2>
  <ul class="plain-list wrap-anywhere" dir="ltr" data-context>
    {#each fields as { line, isChanged }, index (index)}
      <li>
        {#if isChanged}<mark data-changed>{line}</mark>{:else}{line}{/if}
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
  }
  mark {
    border-radius: 4px;
    background: var(--accent);
    color: var(--dark-ink);
    font-weight: 700;
  }
</style>
