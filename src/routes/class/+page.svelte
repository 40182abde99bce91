<script lang="ts">
  import Page from '$lib/app/Page.svelte';
  import BackupReminder from '$lib/features/backup/BackupReminder.svelte';
  import ClassResults from '$lib/features/classroom/tasks/ClassResults.svelte';
  import { useTexts } from '$lib/i18n/context';
  import { classroomTexts } from '$messages/classroom';

  const t = useTexts(classroomTexts);
</script>

<Page title={t('results')} isWide>
  <ClassResults>
    {#snippet advice()}<BackupReminder />{/snippet}
  </ClassResults>
</Page>
