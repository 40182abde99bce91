<script lang="ts">
  import Icon from './Icon.svelte';
  import { check } from './icons';
</script>

<!-- Marks what is chosen, on the corner of the nearest positioned parent. -->
<span class="tick"><Icon path={check} /></span>

<style>
  .tick {
    --icon-size: 0.8em;
    --icon-stroke: 4;
    position: absolute;
    top: -0.4em;
    inset-inline-end: -4px;
    display: flex;
    padding: 0.16em;
    border: 1px solid transparent;
    border-radius: 50%;
    background: var(--back);
    color: #fff;
  }
</style>
