<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import CopyField from './CopyField.svelte';
  import { share } from './icons';
  import LiveRegion from './LiveRegion.svelte';
  import { shareLink, type ShareOutcome } from './share';

  interface Props {
    url: string;
    text: string;
    /** Copies the text together with the link. By default only the link is copied. */
    isTextCopied?: boolean;
    /** The accessible name of the field that shows what was shared. */
    label: string;
    onshare?: () => void;
    children: Snippet;
  }

  let { url, text, isTextCopied = false, label, onshare, children }: Props = $props();

  let outcome: ShareOutcome | undefined = $state();

  const clipboardText = $derived(isTextCopied ? `${text}\n${url}` : url);

  async function shareOrCopy(): Promise<void> {
    onshare?.();
    outcome = await shareLink(url, text, clipboardText);
  }
</script>

<Button icon={share} isSkippedByScanning onclick={shareOrCopy}>{@render children()}</Button>
<LiveRegion isHidden={!outcome} class="share-outcome">
  {#if outcome}
    <CopyField {label} text={clipboardText} rows={clipboardText.split('\n').length} {outcome} />
  {/if}
</LiveRegion>

<style>
  :global(.share-outcome) {
    min-width: 100%;
  }
</style>
