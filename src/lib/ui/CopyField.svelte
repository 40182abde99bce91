<script lang="ts">
  import { shareTexts } from '$messages/share';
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

<!-- The text stays in view, for where the clipboard is out of reach. -->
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
<p aria-live="polite">{outcome ? t(outcome) : ''}</p>

<style>
  input,
  input + p,
  textarea + p {
    font-size: 0.9em;
  }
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
  p {
    min-height: 1.3em;
    color: var(--good);
  }
</style>
