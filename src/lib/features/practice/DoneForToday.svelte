<script lang="ts">
  import { siteTexts } from '$messages/site';
  import Icon from '$lib/ui/Icon.svelte';
  import { check } from '$lib/ui/icons';
  import { useTexts } from '$lib/i18n/context';

  const t = useTexts(siteTexts);
</script>

<p class="single-row centred"><Icon path={check} />{t('allForToday')}</p>

<style>
  p {
    gap: 0.3em;
    color: var(--good);
  }
</style>
