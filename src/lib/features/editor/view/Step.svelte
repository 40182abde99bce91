<!-- @component A numbered panel of the editor. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { translator } from '$lib/i18n/siteTranslator.svelte';
  import LiveRegion from '$lib/ui/LiveRegion.svelte';

  interface Props {
    number: number;
    title: string;
    /** Shown beside the title. Screen readers announce it when it changes. */
    note?: string;
    heading?: HTMLElement;
    children: Snippet;
  }

  let { number, title, note, heading = $bindable(), children }: Props = $props();
</script>

<section class="panel stack">
  <header class="row">
    <span class="step-{number}" aria-hidden="true">
      {number.toLocaleString(translator.language)}
    </span>
    <h2 bind:this={heading} tabindex="-1">{title}</h2>
    {#if note}<LiveRegion><p class="note">{note}</p></LiveRegion>{/if}
  </header>
  {@render children()}
</section>

<style>
  header {
    margin-bottom: 0.2em;
  }
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.2rem;
    height: 2.2rem;
    border: 1px solid transparent;
    border-radius: 12px;
    background: #ffc233;
    box-shadow: 0 3px 0 #d99400;
    color: var(--dark-ink);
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
  }
  p {
    padding: 0.15em 0.7em;
    border-radius: 1em;
    background: var(--paper);
    white-space: nowrap;
  }
  @media (max-width: 26rem) {
    section {
      padding-inline: 0.6em;
    }
  }
</style>
