<!-- @component Text in any language. It keeps its own direction and is set in a single font. -->
<script lang="ts">
  import { composeAccents, needsExtendedFont } from '../i18n/fonts';

  let { text, id, lang }: { text: string; id?: string; lang?: string } = $props();

  const composed = $derived(composeAccents(text));
</script>

<bdi {id} {lang} class={{ 'extended-font': needsExtendedFont(composed) }}>{composed}</bdi>
