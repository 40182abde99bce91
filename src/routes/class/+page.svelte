<script lang="ts">
  import Page from '$lib/app/Page.svelte';
  import ClassResults from '$lib/features/classroom/tasks/ClassResults.svelte';
  import { useTexts } from '$lib/i18n/context';
  import { classroomTexts } from '$messages/classroom';

  const t = useTexts(classroomTexts);
</script>

<Page title={t('results')}><ClassResults /></Page>
