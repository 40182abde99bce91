<script lang="ts" generics="Value extends string | number | undefined">
  import { isHydrated } from './page.svelte';

  interface Props {
    label: string;
    isLabelHidden?: boolean;
    options: readonly Value[];
    value: Value;
    getLabel: (option: Value) => string;
    onchange: (value: Value) => unknown;
  }

  let { label, isLabelHidden, options, value, getLabel, onchange }: Props = $props();

  const id = $props.id();

  async function choose(select: HTMLSelectElement): Promise<void> {
    await onchange(options[select.selectedIndex]);
    // `onchange` may have rejected the choice, so the element is set to `value` again.
    select.selectedIndex = options.indexOf(value);
  }
</script>

<div class="field">
  <label for={id} class={{ 'visually-hidden': isLabelHidden }}>{label}</label>
  <select
    {id}
    style:text-overflow="ellipsis"
    value={value ?? ''}
    disabled={!isHydrated()}
    onchange={({ currentTarget }) => choose(currentTarget)}
  >
    {#each options as option (option)}
      <option value={option ?? ''} dir="auto">{getLabel(option)}</option>
    {/each}
  </select>
</div>
