<script lang="ts">
  import type { Snippet } from 'svelte';
  import { commonTexts } from '$messages/common';
  import { useTexts } from '../i18n/context';
  import Icon from './Icon.svelte';
  import { down } from './icons';

  /** `open` is how it begins. */
  let { open, children }: { open?: boolean; children: Snippet } = $props();

  const t = useTexts(commonTexts);
</script>

<!-- What most people never need. -->
<details
  {open}
  ontoggle={({ currentTarget }) => currentTarget.scrollIntoView({ block: 'nearest' })}
>
  <summary>{t('more')}<Icon path={down} /></summary>
  <div>{@render children()}</div>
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
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
    box-sizing: border-box;
    min-height: 44px;
    border-radius: 14px;
    color: var(--soft);
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  [open] > summary :global(svg) {
    rotate: 180deg;
  }
  div {
    display: flex;
    flex-direction: column;
    gap: 0.6em;
  }
</style>
