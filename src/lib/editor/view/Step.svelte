<script lang="ts">
  import type { Snippet } from 'svelte';
  import StepNumber from './StepNumber.svelte';

  interface Props {
    number: number;
    title: string;
    /** Stands beside the title, and is read out when it changes. */
    note?: string;
    heading?: HTMLElement;
    children: Snippet;
  }

  let { number, title, note, heading = $bindable(), children }: Props = $props();
</script>

<section class="panel stack">
  <header>
    <StepNumber {number} />
    <h2 bind:this={heading} tabindex="-1">{title}</h2>
    {#if note}<p class="note" aria-live="polite">{note}</p>{/if}
  </header>
  {@render children()}
</section>

<style>
  header {
    display: flex;
    align-items: center;
    gap: 0.6em;
    margin-bottom: 0.2em;
  }
  h2 {
    flex: 1;
    min-width: 0;
    outline: 0;
    line-height: 1.1;
    overflow-wrap: break-word;
  }
  p {
    padding: 0.15em 0.7em;
    border-radius: 1em;
    background: var(--paper);
    white-space: nowrap;
  }
  @media (max-width: 26rem) {
    section.panel {
      padding-inline: 0.6em;
    }
  }
</style>
