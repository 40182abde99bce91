<script lang="ts">
  import { composed, needsWideLettering } from '../i18n/lettering';

  let { text, id, lang }: { text: string; id?: string; lang?: string } = $props();

  const shown = $derived(composed(text));
</script>

<!-- A name in any language: it keeps its own direction, and one font. -->
<bdi {id} {lang} class={{ wide: needsWideLettering(shown) }}>{shown}</bdi>

<style>
  .wide {
    font-family: var(--wide-lettering, inherit);
  }
</style>
