<script lang="ts">
  import { siteTexts } from '$messages/site';
  import Icon from '../../components/Icon.svelte';
  import { check } from '../../components/icons';
  import { useTexts } from '../../text/context';

  const t = useTexts(siteTexts);
</script>

<p><Icon path={check} />{t('allForToday')}</p>

<style>
  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
    color: var(--good);
  }
</style>
