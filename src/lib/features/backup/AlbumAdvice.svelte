<!--
  @component
  Says that the browser may clear the album. It does not ask for persistent storage, because the
  browser could then show a child a question.
-->
<script lang="ts">
  import { backupTexts } from '$messages/backup';
  import { useTexts } from '$lib/i18n/context';

  const t = useTexts(backupTexts);
</script>

<p class="note">{t('albumMayBeCleared')} {t('homeScreen')}</p>

<style>
  p {
    max-width: 40em;
    margin-inline: auto;
    font-size: 0.8em;
  }
</style>
