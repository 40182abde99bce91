<script lang="ts">
  import type { Snippet } from 'svelte';
  import { translator } from '$lib/i18n/siteTranslator.svelte';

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
    <span class="step-{number}" aria-hidden="true">
      {number.toLocaleString(translator.language)}
    </span>
    <h2 bind:this={heading} tabindex="-1">{title}</h2>
    {#if note}<p class="note" aria-live="polite">{note}</p>{/if}
  </header>
  {@render children()}
</section>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.6em;
    margin-bottom: 0.2em;
  }
  span {
    display: var(--step-number, grid);
    flex: none;
    place-items: center;
    width: 2.2rem;
    height: 2.2rem;
    border: 1px solid transparent;
    border-radius: 12px;
    background: #ffc233;
    box-shadow: 0 3px 0 #d99400;
    color: #2b2150;
    font-size: 1.3rem;
    rotate: -5deg;
  }
  .step-2 {
    background: #6fd3ff;
    box-shadow: 0 3px 0 #2b9fd6;
    rotate: 4deg;
  }
  h2 {
    flex: 1 1 6em;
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
