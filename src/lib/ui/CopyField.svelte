<!-- @component Shows shared text, so that the user can copy it by hand if the clipboard fails. -->
<script lang="ts">
  import { shareTexts } from '$messages/share';
  import LiveRegion from './LiveRegion.svelte';
  import type { ShareOutcome } from './share';
  import { useTexts } from '../i18n/context';

  interface Props {
    label: string;
    text: string;
    outcome?: ShareOutcome;
    rows?: number;
  }

  let { label, text, outcome, rows = 1 }: Props = $props();

  const t = useTexts(shareTexts);
</script>

{#if rows > 1}
  <textarea dir="auto" readonly {rows} aria-label={label} value={text}></textarea>
{:else}
  <input
    dir="ltr"
    readonly
    aria-label={label}
    value={text}
    onfocus={(event) => event.currentTarget.select()}
  />
{/if}
<div><LiveRegion text={outcome && t(outcome)} /></div>

<style>
  input,
  textarea[readonly] {
    width: 100%;
    min-height: 44px;
    padding: 0.5em 0.7em;
    border: 2px solid var(--edge);
    border-radius: 12px;
    background: var(--paper);
    color: inherit;
    font:
      0.85em/1.4 ui-monospace,
      monospace;
    resize: vertical;
  }
  div {
    min-height: 1.3em;
    color: var(--good);
    font-size: 0.9em;
  }
</style>
