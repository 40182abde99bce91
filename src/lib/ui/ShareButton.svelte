<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import CopyField from './CopyField.svelte';
  import { share } from './icons';
  import { shareLink, type Delivery } from './share';

  interface Props {
    url: string;
    text: string;
    /** Whether the text is what matters, and is copied with the link. */
    isReport?: boolean;
    /** Names the field that shows what was shared. */
    label: string;
    onshare?: () => void;
    children: Snippet;
  }

  let { url, text, isReport = false, label, onshare, children }: Props = $props();

  let delivery: Delivery | undefined = $state();

  const whole = $derived(isReport ? `${text}\n${url}` : url);

  async function send(): Promise<void> {
    onshare?.();
    delivery = await shareLink(url, text, whole);
  }
</script>

<Button icon={share} needsHelper onclick={send}>{@render children()}</Button>
<div aria-live="polite" class={{ unseen: !delivery }}>
  {#if delivery}<CopyField {label} text={whole} rows={whole.split('\n').length} {delivery} />{/if}
</div>

<style>
  div:not(.unseen) {
    min-width: 100%;
  }
</style>
