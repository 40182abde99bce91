<!-- @component A named group of settings, which is closed unless `open` is set. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { down } from '$lib/ui/icons';

  interface Props {
    title: string;
    icon: string;
    open?: boolean;
    children: Snippet;
  }

  let { title, icon, open = false, children }: Props = $props();
</script>

<!-- With an `open` attribute, Svelte would close the group again whenever the title changes. -->
<details class="panel" {@attach (details) => void (details.open ||= open)}>
  <summary class="single-row"><Icon path={icon} /><span>{title}</span><Icon path={down} /></summary>
  <div class="stack">{@render children()}</div>
</details>

<style>
  details {
    padding-block: 0;
  }
  summary {
    min-height: 48px;
    font-size: 1.1em;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  span {
    flex: 1;
    min-width: 0;
  }
  [open] > summary > :global(:last-child) {
    rotate: 180deg;
  }
  div {
    gap: 1.1em;
    padding-block: 0.4em 1.1em;
  }
</style>
