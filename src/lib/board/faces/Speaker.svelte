<script lang="ts">
  import Icon from '$lib/ui/Icon.svelte';

  const SPEAKER = 'M3 9.5h4L12 5v14l-5-4.5H3zM15.5 9a4 4 0 0 1 0 6M18.5 6a8.5 8.5 0 0 1 0 12';
</script>

<span><Icon path={SPEAKER} /></span>

<style>
  span {
    --icon-size: 100%;
    position: absolute;
    inset: var(--margin-of-speaker, 18%);
    display: flex;
    color: var(--back);
  }
</style>
