<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  interface Props {
    icon: string;
    accept?: string;
    multiple?: boolean;
    onpick: (files: File[]) => unknown;
    children: Snippet;
  }

  let { icon, accept, multiple = false, onpick, children }: Props = $props();

  let input: HTMLInputElement;

  function take(): void {
    const files = [...(input.files ?? [])];
    // So that picking the same file again is a change too.
    input.value = '';
    if (files.length) onpick(files);
  }

  // The prerendered picker works before the page does.
  onMount(take);
</script>

<label>
  <input
    bind:this={input}
    type="file"
    class="visually-hidden"
    {accept}
    {multiple}
    onchange={take}
  />
  <Icon path={icon} />
  <span>{@render children()}</span>
</label>

<style>
  label {
    position: relative;
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-height: 44px;
    padding: 0.25em 0.85em;
    border: 1px solid transparent;
    border-radius: 14px;
    background: var(--button-surface, var(--surface));
    box-shadow: 0 3px 0 var(--edge);
    line-height: 1.15;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  label:hover {
    border-color: var(--soft);
  }
  label:has(:focus-visible) {
    outline: 3px solid var(--ink);
    outline-offset: 2px;
  }
</style>
