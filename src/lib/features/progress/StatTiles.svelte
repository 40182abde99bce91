<script lang="ts">
  let { stats }: { stats: [name: string, value: string][] } = $props();
</script>

<dl>
  {#each stats as [name, value] (name)}
    <div class="panel">
      <dt class="note">{name}</dt>
      <dd>{value}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(max(7em, 20%), 100%), 1fr));
    gap: 0.7em 0.6em;
    text-align: center;
  }
  .panel {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    padding: 0.5em 0.3em;
  }
  dd {
    font-size: 1.6em;
  }
</style>
