<script lang="ts">
  import Icon from './Icon.svelte';
  import { check } from './icons';
</script>

<!-- A check mark for the selected option, on the corner of the nearest positioned ancestor. -->
<span class="badge"><Icon path={check} /></span>

<style>
  .badge {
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
