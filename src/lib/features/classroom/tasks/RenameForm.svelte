<script lang="ts">
  import { untrack } from 'svelte';
  import { useTexts } from '$lib/i18n/context';
  import Button from '$lib/ui/Button.svelte';
  import { check } from '$lib/ui/icons';
  import { classTexts } from '$messages/class';
  import { cleanName } from './task';

  interface Props {
    label: string;
    name: string;
    maxLength: number;
    /** Called with the new name, unless that is empty or unchanged. */
    onrename: (name: string) => unknown;
    ondone: () => void;
  }

  let { label, name, maxLength, onrename, ondone }: Props = $props();

  const t = useTexts(classTexts);

  let typed = $state(untrack(() => name));

  function submit(event: Event): void {
    event.preventDefault();
    const cleaned = cleanName(typed, maxLength);
    if (cleaned && cleaned !== name) onrename(cleaned);
    ondone();
  }
</script>

<form class="row field-row" onsubmit={submit}>
  <label class="field">
    {label}
    <input type="text" dir="auto" maxlength={maxLength} bind:value={typed} />
  </label>
  <Button icon={check} tone="primary" onclick={submit}>{t('done')}</Button>
</form>
