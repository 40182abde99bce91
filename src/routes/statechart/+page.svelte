<script lang="ts">
  import Page from '$lib/app/Page.svelte';
  import { editorMachine } from '$lib/features/editor/machine';
  import StatechartView from '$lib/features/visualizer/StatechartView.svelte';
  import { useTexts } from '$lib/i18n/context';
  import { chartTexts } from '$messages/chart';

  const t = useTexts(chartTexts);
</script>

<Page title={t('title')} isWide><StatechartView {editorMachine} /></Page>
