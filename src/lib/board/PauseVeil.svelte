<script lang="ts">
  import Icon from '$lib/ui/Icon.svelte';
  import { play } from '$lib/ui/icons';

  let { onresume }: { onresume: () => void } = $props();
</script>

<!-- A larger target for a finger. The Resume button serves everyone else. -->
<div class="veil" aria-hidden="true">
  <div role="presentation" onclick={onresume}><Icon path={play} /></div>
</div>

<style>
  .veil {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    background: color-mix(in srgb, var(--table) 65%, transparent);
    pointer-events: none;
    z-index: 1;
  }
  .veil div {
    --icon-size: 2.8em;
    display: flex;
    padding: 1em;
    border-radius: 50%;
    background: var(--accent);
    box-shadow: 0 4px 0 #0003;
    color: #2b2150;
    cursor: pointer;
    pointer-events: auto;
  }
</style>
