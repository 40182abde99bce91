<script lang="ts">
  import { formatNumber } from '$lib/i18n/format';
  import { translator } from '$lib/i18n/siteTranslator.svelte';
  import { getIconUrl } from '$lib/ui/urls';

  let { stats }: { stats: { icon: string; name: string; value: number }[] } = $props();
</script>

<dl class="row">
  {#each stats as { icon, name, value } (icon)}
    <div class="panel" style:background-image="url({getIconUrl(icon)})">
      <dt class="note">{name}</dt>
      <dd>{formatNumber(value, translator.language)}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    align-items: stretch;
    gap: 0.6em 0.4em;
    text-align: center;
  }
  .panel {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    justify-content: start;
    padding: 2.3em 0.3em 0.5em;
    background-position: center 0.5em;
    background-repeat: no-repeat;
    background-size: 1.7em;
  }
  dt {
    font-size: 0.8em;
  }
  dd {
    font-size: 1.5em;
  }
</style>
