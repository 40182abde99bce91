<!--
  @component
  Shows a message, and has screen readers announce it whenever it changes. Render it before there
  is a message: screen readers ignore a live region that appears together with its content.
  It sits where the message is shown, so it also works inside a modal dialog, which makes the rest
  of the page inert. It has no role, because `role="status"` identifies the game's own message.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ClassValue } from 'svelte/elements';

  interface Props {
    text?: string;
    /** Takes the region out of the layout. By default that happens while it has no content. */
    isHidden?: boolean;
    /** Applies while the region is visible. */
    class?: ClassValue;
    children?: Snippet;
  }

  let { text, children, isHidden, class: classes }: Props = $props();

  const isEmpty = $derived(!text && !children);
</script>

<div aria-live="polite" class={(isHidden ?? isEmpty) ? 'visually-hidden' : classes}>
  {text}{@render children?.()}
</div>
