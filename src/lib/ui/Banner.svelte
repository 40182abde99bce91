<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** Screen readers announce an alert as soon as it appears. */
    isAlert?: boolean;
    children: Snippet;
    action?: Snippet;
  }

  let { isAlert = false, children, action }: Props = $props();
</script>

<div class={['banner single-row', { alert: isAlert }]}>
  <p class="wrap-anywhere" role={isAlert ? 'alert' : undefined}>{@render children()}</p>
  {@render action?.()}
</div>

<style>
  .banner {
    --button-padding: 0.6em;
    --button-surface: var(--paper);
    flex: none;
    gap: 0.5em;
    padding-block: 3px 6px;
    padding-inline: 0.8em 4px;
    border: 2px solid var(--brand);
    border-radius: 16px;
    background: var(--surface);
    font-size: 0.9em;
    line-height: 1.15;
  }
  .alert {
    border-color: var(--accent);
  }
  p {
    flex: 1;
    min-width: 0;
    padding-top: 3px;
  }
</style>
