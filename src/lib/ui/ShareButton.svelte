<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import CopyField from './CopyField.svelte';
  import { share } from './icons';
  import { shareLink, type ShareOutcome } from './share';

  interface Props {
    url: string;
    text: string;
    /** Whether the text is what matters, and is copied with the link. */
    isTextCopied?: boolean;
    /** Names the field that shows what was shared. */
    label: string;
    onshare?: () => void;
    children: Snippet;
  }

  let { url, text, isTextCopied = false, label, onshare, children }: Props = $props();

  let outcome: ShareOutcome | undefined = $state();

  const whole = $derived(isTextCopied ? `${text}\n${url}` : url);

  async function send(): Promise<void> {
    onshare?.();
    outcome = await shareLink(url, text, whole);
  }
</script>

<Button icon={share} isSkippedByScanning onclick={send}>{@render children()}</Button>
<div aria-live="polite" class={{ 'visually-hidden': !outcome }}>
  {#if outcome}<CopyField {label} text={whole} rows={whole.split('\n').length} {outcome} />{/if}
</div>

<style>
  div:not(.visually-hidden) {
    min-width: 100%;
  }
</style>
