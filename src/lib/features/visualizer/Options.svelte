<script lang="ts">
  import { chartTexts } from '$messages/chart';
  import Switch from '$lib/ui/Switch.svelte';
  import { useTexts } from '$lib/i18n/context';
  import type { Demo } from './demo.svelte';

  let { demo }: { demo: Demo } = $props();

  const t = useTexts(chartTexts);

  const dealWith = (option: 'hasOpponent' | 'looksFirst') => (checked: boolean) => {
    demo[option] = checked;
    demo.game.open();
  };
</script>

<div class="row" style:column-gap="1.5em">
  <Switch label={t('slow')} checked={demo.isSlow} onchange={(checked) => (demo.isSlow = checked)} />
  <Switch label={t('computer')} checked={demo.hasOpponent} onchange={dealWith('hasOpponent')} />
  <Switch label={t('lookFirst')} checked={demo.looksFirst} onchange={dealWith('looksFirst')} />
</div>
