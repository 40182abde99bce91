<!-- @component Lists the fields of the machine's context, and highlights those that just changed. -->
<script lang="ts">
  import { useGame } from '$lib/board/context.svelte';
  import { useTexts } from '$lib/i18n/context';
  import { chartTexts } from '$messages/chart';
  import { fieldTexts } from '$messages/field';
  import { toPublicContext } from './inspection';

  const game = useGame();
  const t = useTexts(chartTexts);
  const describeField = useTexts(fieldTexts);

  // XState replaces the context only on `assign`, so a highlight lasts until the next change.
  const context = $derived(game.snapshot.context);
  let previous: { line: string }[] = [];
  const fields = $derived.by(() => {
    const lines = Object.entries(toPublicContext(context)).map(([key, value], index) => {
      const line = `${key}: ${JSON.stringify(value)}`;
      const isChanged = line !== (previous[index]?.line ?? line);
      return { key: key as keyof typeof fieldTexts.english, line, isChanged };
    });
    return (previous = lines);
  });
</script>

<section class="panel">
  <h2>{t('context')} <small class="note">{t('contextMeans')}</small></h2>
  <ul class="plain-list wrap-anywhere" data-context>
    {#each fields as { key, line, isChanged } (key)}
      <li>
        <code dir="ltr">
          {#if isChanged}<mark data-changed>{line}</mark>{:else}{line}{/if}
        </code>
        <span class="muted">{describeField(key)}</span>
      </li>
    {/each}
  </ul>
</section>

<style>
  small,
  ul {
    font-size: 0.75em;
  }
  code {
    margin-inline-end: 0.4em;
    font: 0.92em/1.5 monospace;
  }
  mark {
    border-radius: 4px;
    background: var(--accent);
    color: var(--dark-ink);
    font-weight: 700;
  }
</style>
