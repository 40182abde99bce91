<script lang="ts">
  import Banner from '../../components/Banner.svelte';

  let { messages }: { messages: string[] } = $props();
</script>

{#if messages.length}
  <Banner isAlert>
    {#each messages as message, index (index)}<span>{message} </span>{/each}
  </Banner>
{/if}

<style>
  span {
    display: block;
    padding: 0.2em 0;
  }
</style>
