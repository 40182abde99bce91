<script lang="ts">
  let { figures }: { figures: [name: string, value: string][] } = $props();
</script>

<dl>
  {#each figures as [name, value] (name)}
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
    margin: 0;
    text-align: center;
  }
  dl .panel {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    padding: 0.5em 0.3em;
  }
  dd {
    margin: 0;
    font-size: 1.6em;
  }
</style>
