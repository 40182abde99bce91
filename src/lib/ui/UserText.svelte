<script lang="ts">
  import { composeAccents, needsExtendedFont } from '../i18n/fonts';

  let { text, id, lang }: { text: string; id?: string; lang?: string } = $props();

  const shown = $derived(composeAccents(text));
</script>

<!-- A name in any language: it keeps its own direction, and one font. -->
<bdi {id} {lang} class={{ wide: needsExtendedFont(shown) }}>{shown}</bdi>

<style>
  .wide {
    font-family: var(--extended-font, inherit);
  }
</style>
