<!-- @component A collapsed "More" section, for options that most people never need. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { commonTexts } from '$messages/common';
  import { useTexts } from '../i18n/context';
  import Icon from './Icon.svelte';
  import { down } from './icons';

  /** `open` sets the initial state. */
  let { open = false, children }: { open?: boolean; children: Snippet } = $props();

  const t = useTexts(commonTexts);
</script>

<details
  bind:open
  ontoggle={({ currentTarget }) => currentTarget.scrollIntoView({ block: 'nearest' })}
>
  <summary class="single-row centred muted">{t('more')}<Icon path={down} /></summary>
  <div class="stack">{@render children()}</div>
</details>

<style>
  details {
    margin-top: -0.4em;
  }
  details:not([open]) {
    margin-bottom: -0.6em;
  }
  summary {
    --icon-size: 0.9em;
    gap: 0.3em;
    min-height: 44px;
    border-radius: var(--radius);
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  [open] > summary :global(svg) {
    rotate: 180deg;
  }
</style>
