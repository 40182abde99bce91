<script lang="ts">
  import Button from '../../components/Button.svelte';
  import { restart } from '../../components/icons';
  import { wordsOf } from '../sides';
  import { clipped, isTooLong, type Pair } from '../../decks/model';
  import { useTexts } from '../../text/context';
  import { editorTexts } from '$messages/editor';

  let { pair, height, onundo }: { pair: Pair; height: number; onundo?: () => void } = $props();

  const QUOTED = 20;

  const t = useTexts(editorTexts);
  const id = $props.id();

  const words = $derived(pair.map(wordsOf).find(Boolean) ?? '…');
  const name = $derived(isTooLong(words, QUOTED) ? `${clipped(words, QUOTED)}…` : words);
</script>

<!-- Holds the place of a removed pair. The second tap of a double tap lands on its text. -->
<div role="listitem" data-gap style:height="{height}px">
  {#if onundo}
    <div role="group" aria-labelledby={id}>
      <Button icon={restart} onclick={onundo}>{t('undo')}</Button>
    </div>
  {/if}
  <p class="note" {id}>{t('removed', { name })}</p>
</div>

<style>
  [data-gap] {
    --button-padding: 0.5em;
    display: flex;
    align-items: center;
    gap: 0.6em;
    padding-inline: 0.4em;
    border-radius: 14px;
    outline: 2px dashed var(--edge);
    outline-offset: -2px;
    user-select: none;
  }
  p {
    max-height: 100%;
    overflow: hidden;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  p:first-child {
    padding-inline-start: 0.4em;
  }
</style>
