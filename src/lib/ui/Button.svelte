<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  interface Props {
    icon?: string;
    tone?: 'plain' | 'primary' | 'accent' | 'danger';
    /** Renders a link instead of a button. */
    href?: string;
    /** The accessible name, for a button that shows only an icon. */
    label?: string;
    /** Opens the link in a new tab. */
    isExternal?: boolean;
    disabled?: boolean;
    /** Makes the button a toggle with this state. */
    pressed?: boolean;
    /** Whether the link leads to the current page. */
    isCurrent?: boolean;
    /** Switch scanning skips the button, because what it opens cannot be used with a switch. */
    isSkippedByScanning?: boolean;
    part?: string;
    onclick?: (click: MouseEvent) => unknown;
    children?: Snippet;
  }

  let {
    icon,
    tone = 'plain',
    href,
    isExternal,
    label,
    disabled,
    pressed,
    isCurrent,
    isSkippedByScanning,
    part,
    onclick,
    children,
  }: Props = $props();
</script>

{#snippet content()}
  {#if icon}<Icon path={icon} />{/if}
  {#if children}<span>{@render children()}</span>{/if}
{/snippet}

{#if href}
  <a
    class="button raised centred {tone}"
    {href}
    aria-current={isCurrent ? 'page' : undefined}
    target={isExternal ? '_blank' : undefined}
    rel={isExternal ? 'noreferrer' : undefined}
    aria-label={label}
    title={label}
  >
    {@render content()}
  </a>
{:else}
  <!-- `aria-disabled` is used because a button that becomes `disabled` loses the focus. -->
  <button
    type="button"
    class="button raised centred {tone}"
    {part}
    data-unscanned={isSkippedByScanning || undefined}
    aria-label={label}
    title={label}
    aria-pressed={pressed}
    aria-disabled={disabled || undefined}
    onclick={(click) => disabled || onclick?.(click)}
  >
    {@render content()}
  </button>
{/if}

<style>
  .button {
    display: inline-flex;
    flex-direction: var(--button-flow, row);
    gap: 0 0.4em;
    min-width: 44px;
    padding: 0.25em var(--button-padding, 0.85em);
    touch-action: manipulation;
    /* Without its own stacking context, a change of opacity would cause a new page layout. */
    isolation: isolate;
  }
  .primary {
    background: var(--back);
    box-shadow: 0 3px 0 var(--back-edge);
    color: #fff;
  }
  .accent {
    background: var(--accent);
    box-shadow: 0 3px 0 #0003;
    color: var(--dark-ink);
  }
  [aria-current] {
    border-color: var(--brand);
    color: var(--brand);
  }
  .danger {
    color: var(--miss);
  }
  .button[aria-disabled] {
    opacity: 0.5;
    cursor: default;
  }
  .button:active:not([aria-disabled]) {
    translate: 0 2px;
    box-shadow: none;
  }
  @media (forced-colors: active) {
    .primary,
    [aria-current],
    [aria-pressed='true'] {
      border-width: 3px;
    }
  }
  @media (hover: hover) {
    .button:hover:not([aria-disabled]) {
      border-color: var(--soft);
    }
  }
</style>
