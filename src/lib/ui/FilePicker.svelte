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

  function reportFiles(): void {
    const files = [...(input.files ?? [])];
    // Clearing the input lets the same file cause another change event.
    input.value = '';
    if (files.length) onpick(files);
  }

  // The user may have picked a file before the prerendered page was hydrated.
  onMount(reportFiles);
</script>

<label class="raised centred wrap-anywhere">
  <input
    bind:this={input}
    type="file"
    class="visually-hidden"
    {accept}
    {multiple}
    onchange={reportFiles}
  />
  <Icon path={icon} />
  <span>{@render children()}</span>
</label>

<style>
  label {
    position: relative;
    display: inline-flex;
    gap: 0.4em;
    padding: 0.25em 0.85em;
  }
  label:hover {
    border-color: var(--soft);
  }
</style>
