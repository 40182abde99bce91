<script lang="ts">
  import { boardTexts } from '$messages/board';
  import { useTexts } from '$lib/i18n/context';
  import { captions } from './captions.svelte';

  const t = useTexts(boardTexts);
</script>

<label><input type="checkbox" bind:checked={captions.areOn} />{t('captions')}</label>

<style>
  label {
    display: flex;
    align-items: center;
    align-self: center;
    order: 1;
    gap: 0.5em;
    min-height: 32px;
    font-size: 0.9em;
    cursor: pointer;
  }
  input {
    width: 24px;
    height: 24px;
    margin: 0;
    accent-color: var(--back);
  }
</style>
