<script lang="ts" generics="Value extends string | number | undefined">
  import { scripts } from './live.svelte';

  interface Props {
    label: string;
    isLabelHidden?: boolean;
    options: readonly Value[];
    value: Value;
    nameOf: (option: Value) => string;
    /** Where an option's name is not in the page's language. */
    languageOf?: (option: Value) => string | undefined;
    onchange: (value: Value) => unknown;
  }

  let { label, isLabelHidden, options, value, nameOf, languageOf, onchange }: Props = $props();

  const id = $props.id();

  async function choose(select: HTMLSelectElement): Promise<void> {
    await onchange(options[select.selectedIndex]);
    // The choice may have been turned down.
    select.selectedIndex = options.indexOf(value);
  }
</script>

<div class="field">
  <label for={id} class={{ unseen: isLabelHidden }}>{label}</label>
  <select
    {id}
    value={value ?? ''}
    disabled={!scripts.areLive}
    onchange={({ currentTarget }) => choose(currentTarget)}
  >
    {#each options as option (option)}
      <option value={option ?? ''} lang={languageOf?.(option)} dir="auto">{nameOf(option)}</option>
    {/each}
  </select>
</div>

<style>
  select {
    text-overflow: ellipsis;
  }
</style>
